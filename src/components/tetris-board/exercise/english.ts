// The text that comes with an exercise's chunk.
import { addEnglish, type TextsOf } from '../../../shell/i18n/messages.js';

export const exerciseEnglish = {
  showMe: 'Show me',
  goBack: 'Go back',
  tellLater: 'Tell me of mistakes at the end',
  toldLater: 'Mistakes now wait until the end. Change that in Settings.',
  tellAtOnce: 'Tell me of a mistake at once',
  mistake: 'Piece {count} ({piece}) left no solution.',
  whyNoRoom: 'The dashed place works.',
  whyNoSpin: 'The T went in without a turn.',
  whyTurnShort: 'It needs one more turn, into the dashed place.',
  whyWrongClear: 'It cleared the wrong lines.',
  whyShouldHold: 'Hold the {piece}, and play the {other}.',
  whyShouldNotHold: 'The wrong piece was held: play the {other}.',
  whySlotFilled: 'It fills the slot.',
  whySlotCovered: 'It covers the slot.',
  whyOffOutline: 'It is not on its outline.',
  whyTooEarly: 'Another piece had to come first.',
  allTheWay: 'all the way',
  dealing: 'Looking for pieces that can be solved…',
  noDeal: 'No pieces were found that solve this. Press Start to search again.',
  unsolvable: 'This exercise has no solution with its pieces.',
};

addEnglish(exerciseEnglish);

declare module '../../../shell/i18n/messages.js' {
  interface Texts extends TextsOf<typeof exerciseEnglish> {}
}
