// Why a player's text or file can't be opened, in their own language.
import { GameError, type GameErrorCode } from '../../../engine/errors.js';
import type { MessageKey } from '../i18n/messages.js';

const REASONS: Partial<Record<GameErrorCode, MessageKey>> = {
  'bad-replay': 'damagedReplay',
  'bad-option': 'damagedPuzzle',
  'bad-data': 'damagedFile',
  'no-solution': 'noSolution',
  'too-hard': 'tooLarge',
  'too-large': 'tooLarge',
  'newer-version': 'tooNew',
};

/** For a cause that its code does not tell. The host is given the English message. */
export class Refusal extends GameError {
  constructor(
    code: GameErrorCode,
    message: string,
    readonly reason: MessageKey,
  ) {
    super(code, message);
  }
}

export function reasonFor(error: GameError): MessageKey | undefined {
  return error instanceof Refusal ? error.reason : REASONS[error.code];
}
