import type { CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import type { MatchCommand } from '../../engine/match/types.js';
import { asNumber } from '../../shell/arcade-element.js';
import { GAME_EVENTS, type EventNames } from '../../shell/event-types.js';
import { GameElement } from '../../shell/game-element.js';
import type { GameEventMap } from '../../shell/outputs/dom-events.js';
import { option } from '../../shell/properties.js';
import { sharedStyles } from '../../shell/ui/styles.js';
import type { Palette } from '../tetris-board/palette.js';
import { blockStyles } from '../tetris-board/view/blocks.styles.js';
import { fieldStyles } from '../tetris-board/view/field.styles.js';
import { surroundStyles } from '../tetris-board/view/surround.styles.js';
import { definition } from './definition.js';
import type { RoundSnapshot } from './rounds.js';
import { matchCardStyles } from './view/cards.styles.js';
import { layoutStyles } from './view/layout.styles.js';
import { sideStyles } from './view/side.styles.js';

export type MatchEvents = GameEventMap<RoundSnapshot>;

/**
 * Falling blocks for two, against a friend or a robot. Its events, snapshot and replay are those of one round.
 *
 * @tagname tetris-match
 *
 * @csspart side - All that belongs to one player.
 * @csspart field - Each well and the two rows above it.
 * @csspart well - Each well.
 * @csspart hold - Each held piece.
 * @csspart next - Each player's coming pieces.
 * @csspart meter - The rows on their way to a player.
 * @csspart name - Each player's name, under their well.
 * @csspart callout - The name of a clear.
 * @csspart score - The rounds won, and the clock.
 * @csspart opponent - The opponent picker.
 * @csspart skill - The skill picker.
 * @csspart seats - Both players' keys, before the start and in a pause.
 * @csspart result - Both players' figures, on the last card.
 * @csspart next-skill - The button that offers the next skill.
 * @csspart key - Each key in the settings.
 * @csspart defaults - The Restore defaults button.
 * @csspart pad - Each group of on-screen buttons.
 * @csspart pad-button - Each on-screen button.
 *
 * @cssprop --tetris-well - The wells. The board's other `--tetris-` variables apply too.
 */
export class TetrisMatch extends GameElement<MatchCommand, RoundSnapshot> {
  static override styles: CSSResultGroup = [
    sharedStyles,
    blockStyles,
    fieldStyles,
    surroundStyles,
    sideStyles,
    layoutStyles,
    matchCardStyles,
  ];

  /** @internal */
  static readonly events: EventNames<MatchEvents> = GAME_EVENTS;

  /** `robot` or `person`. The default is the player's choice. */
  @option @property() opponent?: 'robot' | 'person';
  /** The robot's skill, 1 to 5. The default is the player's choice. */
  @option @property(asNumber) skill?: number;
  /** Rounds needed to win: 1 (default) to 9. */
  @option @property(asNumber) wins?: number;
  /** `tinsel` (default) or `conventional`. The player's own setting wins. */
  @property() palette?: Palette;

  constructor() {
    super(definition, TetrisMatch);
  }
}
