// Why a player's text or file can't be opened, in their own language.
import { GameError, limitOf, type GameErrorCode } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import type { TextKey } from '../i18n/messages.js';
import type { PlayerPorts } from './ports.js';

const REASONS: Partial<Record<GameErrorCode, TextKey>> = {
  'bad-replay': 'damagedReplay',
  'bad-option': 'damagedReplay',
  'no-solution': 'damagedReplay',
  'bad-data': 'damagedFile',
  'too-hard': 'tooHard',
  'too-large': 'tooLarge',
  'newer-version': 'tooNew',
};

/** For a cause that its code does not tell. The host is given the English message. */
export class ImportError extends GameError {
  constructor(
    code: GameErrorCode,
    message: string,
    readonly reason: TextKey,
  ) {
    super(code, message);
  }
}

function reasonFor(error: GameError): TextKey | undefined {
  // Each chunk has its own copy of the class.
  return (error as Partial<ImportError>).reason ?? REASONS[error.code];
}

/** Does something with a text or file of the player's, and says why if it can't be read. */
export async function explainErrors<G extends GameTypes>(
  { say, report, translator }: PlayerPorts<G>,
  work: () => void | Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const { t } = translator();
    const reason = reasonFor(error);
    const limit = limitOf(error);
    const sentences = [
      t('cannotOpen'),
      reason && t(reason),
      limit && t(`${limit.unit}Limit`, { count: limit.count }),
    ];
    say(sentences.filter(Boolean).join(' '));
    report(error);
  }
}
