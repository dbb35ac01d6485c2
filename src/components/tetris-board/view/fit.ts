// Sizes the well to its stage, in whole pixels so that the grid's lines are even.

/** A rim, and the row above the well in which a piece starts. */
const EXTRA_ROWS = 1.6;
const STACKED_TRAY_ROWS = 3.8;
const LARGEST_CROPPED_CELL_PX = 44;
const NARROWEST_SIDE_PX = 54;
/** The height that the hold and five figures need. */
const ALL_FIGURES_PX = 270;
const STACKED_FIGURES_PX = 48;
/** The width of a rival's well, with its gap, and the narrowest stage in which it stands beside the player's. */
const RIVAL_CELLS = 6.8;
const RIVAL_ASPECT = 0.9;

export function fitWell(frame: HTMLElement, stage: HTMLElement, wellRows: number, hasRival: boolean): void {
  const { offsetWidth: width, offsetTop: top } = stage;
  const goalHeight = stage.querySelector<HTMLElement>('.goal')?.offsetHeight ?? 0;
  const height = stage.offsetHeight - goalHeight;
  const rows = wellRows + EXTRA_ROWS;
  const rival = hasRival && width > RIVAL_ASPECT * height ? RIVAL_CELLS : 0;
  const beside = Math.min(
    height / rows,
    width / (14.8 + rival),
    (width - 2 * NARROWEST_SIDE_PX - 8) / (10 + rival),
  );
  // In a very slim box, the figures and trays go above the well instead.
  const stacked =
    height > 330 && !goalHeight && !rival
      ? Math.min((height - STACKED_FIGURES_PX) / (rows + STACKED_TRAY_ROWS), width / 10.8)
      : 0;
  const cell = Math.max(
    3,
    Math.floor(Math.min(goalHeight ? LARGEST_CROPPED_CELL_PX : Infinity, Math.max(beside, stacked))),
  );
  const gap = Math.max(5, Math.round(cell / 4));
  const side = Math.floor(
    Math.min(Math.max(NARROWEST_SIDE_PX, 3.8 * cell), (width - (10 + rival) * cell) / 2 - gap - 2),
  );
  // The snow lies where the well stands.
  const ground = Math.round(
    (stage.offsetParent?.clientHeight ?? 0) - top - goalHeight - (height + rows * cell) / 2,
  );
  for (const [name, pixels] of Object.entries({ cell, side, ground, 'side-gap': gap }))
    frame.style.setProperty(`--_${name}`, `${pixels}px`);
  frame.toggleAttribute('data-stacked', stacked > beside);
  frame.toggleAttribute('data-beside', rival > 0);
  frame.toggleAttribute('data-low', height < ALL_FIGURES_PX);
}
