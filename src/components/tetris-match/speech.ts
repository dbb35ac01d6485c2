// The match in words: call-outs for the eye, and announcements for the ear.
import { rowsIncoming } from '../../engine/match/garbage.js';
import { PLAYERS } from '../../engine/match/step.js';
import type { MatchEvent, Player } from '../../engine/match/types.js';
import type { Translator } from '../../shell/i18n/translator.js';
import { engineEventsOf, has, type Update } from '../../shell/state/events.js';
import { describeField, namesOfClear } from '../tetris-board/speech.js';
import { rowsCancelled, rowsReceived, rowsRisen, wellEventsOf } from './events.js';
import { numberedName } from './names.js';
import { isAgainstRobot, type Round, type RoundGame } from './rounds.js';

export function calloutsOf(translator: Translator, events: MatchEvent[], player: Player): string[] {
  const cancelled = rowsCancelled(events, player);
  return [
    ...wellEventsOf(events, player).flatMap((event) =>
      event.type === 'clear' ? namesOfClear(translator, event) : [],
    ),
    ...(cancelled ? [translator.t('rowsBlocked', { count: cancelled })] : []),
  ];
}

function describeIncoming({ t }: Translator, { sides }: Round, player: Player): string[] {
  const count = rowsIncoming(sides[player]);
  return count ? [t('rowsComing', { count })] : [];
}

function sentences(phrases: string[]): string {
  return phrases.map((phrase) => `${phrase}. `).join('');
}

/** Each new piece repeats the rows that wait, since its announcement cuts off the one before. */
function speechAgainstRobot(
  translator: Translator,
  round: Round,
  events: MatchEvent[],
  isStart: boolean,
): string {
  const { t } = translator;
  const isNewPiece = isStart || wellEventsOf(events, 0).some(({ type }) => type === 'spawn');
  if (!isNewPiece && !rowsReceived(events, 0)) return '';
  const [sent, risen] = [rowsReceived(events, 1), rowsRisen(events, 0)];
  const news = [
    ...calloutsOf(translator, events, 0),
    ...(sent ? [t('rowsSent', { count: sent })] : []),
    ...(risen ? [t('rowsRose', { count: risen })] : []),
    ...describeIncoming(translator, round, 0),
  ];
  return sentences(news) + (isNewPiece ? t('newPiece', { piece: round.sides[0].game.piece.type }) : '');
}

/** Two people share one voice, so it tells only of attacks. */
function speechForTwo(translator: Translator, round: Round, events: MatchEvent[]): string {
  return sentences(
    PLAYERS.filter((player) => rowsReceived(events, player)).flatMap((player) =>
      describeIncoming(translator, round, player).map(
        (rows) => `${numberedName(translator, player)}: ${rows}`,
      ),
    ),
  );
}

export function speechOf(update: Update<RoundGame>, translator: Translator): string | undefined {
  const { game, isRobotOn, playback } = update.state.session;
  if (isRobotOn || playback) return undefined;
  const events = engineEventsOf(update);
  const speech = isAgainstRobot(game)
    ? speechAgainstRobot(translator, game, events, has(update, 'started', 'resumed'))
    : speechForTwo(translator, game, events);
  return speech.trim();
}

export function describeOwnWell(translator: Translator, round: Round): string {
  return sentences(describeIncoming(translator, round, 0)) + describeField(translator, round.sides[0].game);
}
