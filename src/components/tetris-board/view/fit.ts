// Sizes the well to its stage, in whole pixels so that the grid's lines are even.

/** The well's 20 rows, a rim, and the row above it in which a piece starts. */
const ROWS = 21.6;
const NARROWEST_SIDE_PX = 54;
/** The height that the hold and five figures need. */
const ALL_FIGURES_PX = 270;
const STACKED_FIGURES_PX = 48;

export function fitWell(frame: HTMLElement, stage: HTMLElement): void {
  const { offsetWidth: width, offsetHeight: height, offsetTop: top } = stage;
  const beside = Math.min(height / ROWS, width / 14.8, (width - 2 * NARROWEST_SIDE_PX - 8) / 10);
  // In a very slim box, the figures and trays go above the well instead.
  const stacked = height > 330 ? Math.min((height - STACKED_FIGURES_PX) / 25.4, width / 10.8) : 0;
  const cell = Math.max(3, Math.floor(Math.max(beside, stacked)));
  const gap = Math.max(5, Math.round(cell / 4));
  const side = Math.floor(
    Math.min(Math.max(NARROWEST_SIDE_PX, 3.8 * cell), (width - 10 * cell) / 2 - gap - 2),
  );
  // The snow lies where the well stands.
  const ground = Math.round((stage.offsetParent?.clientHeight ?? 0) - top - (height + ROWS * cell) / 2);
  for (const [name, pixels] of Object.entries({ cell, side, ground, 'side-gap': gap }))
    frame.style.setProperty(`--_${name}`, `${pixels}px`);
  frame.toggleAttribute('data-stacked', stacked > beside);
  frame.toggleAttribute('data-low', height < ALL_FIGURES_PX);
}
