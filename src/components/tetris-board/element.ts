import type { CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import type { Mode } from '../../engine/tetris/modes.js';
import type { Goal, PieceType, RuleSet, TetrisCommand, TetrisSnapshot } from '../../engine/tetris/types.js';
import { asNumber } from '../../shell/arcade-element.js';
import type { Listening } from '../../shell/event-types.js';
import { option } from '../../shell/properties.js';
import { SoloElement } from '../../shell/solo-element.js';
import { sharedStyles } from '../../shell/ui/styles.js';
import { definition } from './definition.js';
import { BOARD_EVENTS, type BoardEvents } from './events.js';
import type { Handling, KeyBindings } from './input/handling.js';
import type { Palette } from './palette.js';
import { blockStyles } from './view/blocks.styles.js';
import { exerciseLayoutStyles } from './view/exercise.styles.js';
import { fieldStyles } from './view/field.styles.js';
import { layoutStyles } from './view/layout.styles.js';
import { surroundStyles } from './view/surround.styles.js';
import { coachStyles } from './view/coach.styles.js';

/**
 * A falling-block game, with a robot player and replays.
 *
 * @tagname tetris-board
 *
 * @fires game-clear - A piece cleared rows or made a T-spin. `detail` is `{ rows, spin, combo, backToBack, perfect, points }`.
 * @fires game-mistake - An exercise has no solution left. `detail` is `{ piece }`: the number, from 1, of the first piece after which it had none.
 *
 * @csspart goal - An exercise's goal.
 * @csspart streak - The count of deals in a row.
 * @csspart mistake - What went wrong in an exercise.
 * @csspart go-back - The button that goes back to that piece.
 * @csspart later - The button that keeps mistakes for the end.
 * @csspart show-me - The button that has the robot show the solution.
 * @csspart keys - The keys in a hint for a spin or a tuck.
 * @csspart field - The well and the two rows above it.
 * @csspart well - The well.
 * @csspart hold - The held piece.
 * @csspart next - The coming pieces.
 * @csspart callout - The name and points of a clear.
 * @csspart figures - The column of numbers.
 * @csspart score - The score.
 * @csspart lines - The lines cleared.
 * @csspart level - The level.
 * @csspart pace - Pieces a second, in a race.
 * @csspart pieces - The piece count.
 * @csspart time - The clock.
 * @csspart mode - The mode picker.
 * @csspart result - Pieces a second, keys a piece and finesse faults, on the last card.
 * @csspart splits - A sprint's time at each tenth row, on that card.
 * @csspart undo - The Undo button.
 * @csspart play-from-here - That button in a replay.
 * @csspart end - The End game button.
 * @csspart key - Each key in the settings.
 * @csspart defaults - The Restore defaults button.
 * @csspart pad - Each of the two groups of on-screen buttons.
 * @csspart pad-button - Each on-screen button.
 *
 * @cssprop --tetris-well - The well. A dark shade of the background.
 * @cssprop --tetris-grid - Its lines.
 * @cssprop --tetris-i - The I piece.
 * @cssprop --tetris-o - The O piece.
 * @cssprop --tetris-t - The T piece.
 * @cssprop --tetris-s - The S piece.
 * @cssprop --tetris-z - The Z piece.
 * @cssprop --tetris-j - The J piece.
 * @cssprop --tetris-l - The L piece.
 * @cssprop --tetris-turn-duration - How long a piece takes to turn. A quarter of `--tinsel-duration`.
 * @cssprop --tetris-block - A `#` cell of `field`.
 */
export class TetrisBoard extends SoloElement<TetrisCommand, TetrisSnapshot> {
  static override styles: CSSResultGroup = [
    sharedStyles,
    blockStyles,
    fieldStyles,
    coachStyles,
    surroundStyles,
    layoutStyles,
    exerciseLayoutStyles,
  ];
  /** @internal */
  static readonly events = BOARD_EVENTS;

  /** `modern` (default) or `classic`. */
  @option @property() rules?: RuleSet;
  /** The default is `marathon`, or the player's choice, and `zen` with a `goal`. */
  @option @property() mode?: Mode;
  /** The starting level: 1 (default) to 20, or to 10 under classic rules. */
  @option @property(asNumber) level?: number;
  /** Rows of ten characters from top to bottom, split by `/` or line ends: `.` or `_` is empty, and `#`, `X`, `G` or a piece letter is filled. */
  @option @property() field?: string | readonly string[];
  /** Piece letters that are dealt first, such as `TIL`, or a pattern such as `*p7`. With a `goal`, they are all the pieces there are. */
  @option @property() queue?: string;
  /** Makes it an exercise: `perfect-clear`, `quad`, `t-spin-single`, `t-spin-double`, `t-spin-triple`, `lines-N` or `build`. */
  @option @property() goal?: Goal;
  /** The stack that the goal must leave, written as `field` is. Only which cells are filled counts. Several are split by `;`, and any one will do. */
  @option @property() target?: string | readonly string[];
  /** The piece that is held at the start. */
  @option @property() hold?: PieceType;
  /** Where each piece must go: the field with the pieces drawn in it by their letters, and with its full rows still there. */
  @option @property() placements?: string | readonly string[];
  /** With `placements`: the clears that they must make, in order, such as `single t-spin-double`. */
  @option @property() clears?: string;
  /** How many deals in a row, won without help, pass the exercise: 1 (default) to 100. */
  @property(asNumber) streak?: number;
  /** `tinsel` (default) or `conventional`. The player's own setting wins. */
  @property() palette?: Palette;
  /** Defaults for `das` (0 to 500 ms), `arr` (0 to 200 ms) and `softDrop` (20 to `Infinity` rows a second). The player's own settings win. */
  @property({ attribute: false }) handling?: Handling;
  /** Default keys, as lists of `KeyboardEvent.code`, for `left`, `right`, `softDrop`, `hardDrop`, `cw`, `ccw`, `half`, `hold`, `undo`, `pause`, `restart`, `hint` and `describe`. */
  @property({ attribute: false }) keyBindings?: KeyBindings;

  constructor() {
    super(definition, TetrisBoard);
  }

  declare addEventListener: Listening<BoardEvents>;
  declare removeEventListener: Listening<BoardEvents>;
}
