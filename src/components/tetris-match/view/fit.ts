// Sizes the wells to their stage, in whole pixels so that the grid's lines are even.

/** In cells: a well, with the row in which a piece starts and the name below. */
const HEIGHT = 23.6;
/** Two sides and the score, or one side with a small well beside it. */
const EQUAL_WIDTH = 33;
const SMALL_WIDTH = 17.4;
/** The robot's well gives way only where the player's gains this much by it. */
const LEAST_GAIN = 1.25;
const SMALL_SHARE = 0.47;

export function fitWells(frame: HTMLElement, stage: HTMLElement, isForOne: boolean): void {
  const { offsetWidth: width, offsetHeight: height, offsetTop: top } = stage;
  const [equal, beside] = [EQUAL_WIDTH, SMALL_WIDTH].map((cells) => Math.min(height / HEIGHT, width / cells));
  const isSmall = isForOne && beside > LEAST_GAIN * equal;
  const cell = Math.max(3, Math.floor(isSmall ? beside : equal));
  // The snow lies where the wells stand.
  const ground = Math.round(
    (stage.offsetParent?.clientHeight ?? 0) - top - (height + (HEIGHT - 3) * cell) / 2,
  );
  const small = Math.max(2, Math.floor(cell * SMALL_SHARE));
  for (const [name, pixels] of Object.entries({ 'full-cell': cell, 'small-cell': small, height, ground }))
    frame.style.setProperty(`--_${name}`, `${pixels}px`);
  frame.toggleAttribute('data-small', isSmall);
}
