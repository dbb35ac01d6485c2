// Puts what happens into words.
import type { GameTypes } from '../../engine/rules.js';
import type { Translator } from '../i18n/translator.js';
import { eventOf, has, type Update } from '../state/events.js';
import { waitsForPress } from '../state/state.js';
import { figuresOf, type Scorekeeper } from '../storage/scorekeeper.js';
import type { Notices } from '../ui/notices.js';

/** A note stays at least this long, however fast the player moves. */
const SHORTEST_NOTE_MS = 4000;

export interface SpeechDefinition<G extends GameTypes> {
  scorekeeper: Scorekeeper<G>;
  /** What a screen reader should hear of a move. */
  speechOf(update: Update<G>, translator: Translator): string | undefined;
}

function announcementOf<G extends GameTypes>(
  definition: SpeechDefinition<G>,
  update: Update<G>,
  translator: Translator,
): string | undefined {
  const { scorekeeper } = definition;
  const { game, playback } = update.state.session;
  const countdown = eventOf(update, 'counted');
  if (has(update, 'ended'))
    return `${scorekeeper.outcome(translator, game)} ${figuresOf(scorekeeper, translator, game).join(' · ')}`;
  if (countdown) return String(countdown.count);
  return has(update, 'paused') && !playback && !waitsForPress(update.state)
    ? translator.t('paused')
    : definition.speechOf(update, translator);
}

function outdatesNote<G extends GameTypes>(update: Update<G>, notedAt: number): boolean {
  if (has(update, 'dialog-opened', 'dialog-closed')) return true;
  if (update.state.dialog) return false;
  const isRead = has(update, 'moved') && update.time - notedAt > SHORTEST_NOTE_MS;
  return isRead || has(update, 'loaded', 'paused', 'resumed', 'ended', 'reopened');
}

export function narrate<G extends GameTypes>(
  definition: SpeechDefinition<G>,
  notices: Notices,
  update: Update<G>,
  translator: Translator,
): void {
  const { t } = translator;
  if (outdatesNote(update, notices.latest.value.notedAt)) notices.say('');
  if (has(update, 'restarted')) notices.say(t('keptForYou', { pause: t('pause') }));
  const announcement = announcementOf(definition, update, translator);
  if (announcement) notices.announce(announcement);
}
