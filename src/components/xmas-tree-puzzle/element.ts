import type { CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import type { Difficulty, TreeCommand, TreeSnapshot } from '../../engine/tree/types.js';
import { asNumber, asSwitch } from '../../shell/arcade-element.js';
import { SOLO_EVENTS, type EventNames } from '../../shell/event-types.js';
import type { SoloEventMap } from '../../shell/outputs/dom-events.js';
import { option } from '../../shell/properties.js';
import { SoloElement } from '../../shell/solo-element.js';
import { sharedStyles } from '../../shell/ui/styles.js';
import { definition } from './definition.js';
import { layoutStyles } from './view/layout.styles.js';
import { sceneStyles } from './view/scene.styles.js';
import { coachStyles } from './view/coach.styles.js';
import type { Body } from './view/slab.js';
import { tileStyles } from './view/tile.styles.js';
import { toneStyles } from './view/tone.styles.js';

export type TreeEvents = SoloEventMap<TreeSnapshot>;

/**
 * Turn wire tiles until power from the trunk lights every bulb, and then the star.
 *
 * @tagname xmas-tree-puzzle
 *
 * @slot face - The host's logo or photograph, inside the shape. It comes to light as the power spreads, and is whole at the win.
 *
 * @csspart board - The tiles and the picture behind them.
 * @csspart tile - Each tile.
 * @csspart figures - The time, moves and bulbs.
 * @csspart time - The clock.
 * @csspart moves - The move count.
 * @csspart bulbs - The count of lit bulbs.
 * @csspart shape - The shape picker.
 * @csspart size - The size picker.
 * @csspart difficulty - The difficulty picker.
 * @csspart undo - The Undo button.
 * @csspart redo - The Redo button.
 * @csspart reverse - The switch that makes a tap turn anticlockwise.
 * @csspart lock - The switch that makes a tap lock.
 * @csspart solve - The Show solution button.
 * @csspart previous-step - The button that goes back through a long hint.
 * @csspart next-step - The button that goes on through it.
 * @csspart zoom-in - The Zoom in button.
 * @csspart zoom-out - The Zoom out button.
 *
 * @cssprop --tree-foliage - The boughs, or the ground of another shape. The wires change to suit it.
 * @cssprop --tree-snow - The ground.
 * @cssprop --tree-frost - Snow on the boughs, the rim of another shape, and walls.
 * @cssprop --tree-trunk - The trunk and the power outlet.
 * @cssprop --tree-sky-stars - The stars in the sky.
 * @cssprop --tree-grid - The faint lines around tiles.
 * @cssprop --tree-wire - A wire without power.
 * @cssprop --tree-wire-lit - A wire with power.
 * @cssprop --tree-socket - Bulb sockets.
 * @cssprop --tree-star - The star.
 * @cssprop --tree-bulb-1 - Bulbs and presents: red.
 * @cssprop --tree-bulb-2 - Amber.
 * @cssprop --tree-bulb-3 - Blue.
 * @cssprop --tree-bulb-4 - Violet.
 * @cssprop --tree-bulb-5 - Green.
 * @cssprop --tree-turn-duration - How long a tile takes to turn. Half of `--tinsel-duration`.
 */
export class XmasTreePuzzle extends SoloElement<TreeCommand, TreeSnapshot> {
  static override styles: CSSResultGroup = [
    sharedStyles,
    sceneStyles,
    tileStyles,
    toneStyles,
    coachStyles,
    layoutStyles,
  ];
  /** @internal */
  static readonly events: EventNames<TreeEvents> = SOLO_EVENTS;

  /** 3 to 51. The default is 9, or the player's choice. */
  @option @property(asNumber) rows?: number;
  /** `tree`, `fir`, `star`, `heart`, `snowman`, `egg`, `flower`, `pumpkin`, `balloon`, `WxH`, or a drawing in `#` and `.` with rows split by `/` or line ends, where `+` is a tile that only joins parts. The default is `tree`, or the player's choice. A narrow box with no `rows`, `seed` or `puzzle` starts on `fir`. */
  @option @property() shape?: string;
  /** Joins the opposite edges of a `WxH` board. */
  @option @property(asSwitch) wrap?: boolean;
  /** `easy`, `medium` or `hard`. The default is `easy`, or the player's choice. */
  @option @property() difficulty?: Difficulty;
  /** A Net game ID. It overrides the other options. */
  @option @property() puzzle?: string;

  /**
   * What the calendar lays a door's tiles on. It changes only along with an attribute, which brings the redraw.
   * @internal
   */
  declare doorBody?: Body;

  constructor() {
    super(definition, XmasTreePuzzle);
  }
}
