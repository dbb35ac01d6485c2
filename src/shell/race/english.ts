// The text of races and challenges, which comes with the dialogs.
import { addEnglish, type TextsOf } from '../i18n/messages.js';

export const raceEnglish = {
  raceAgainst: 'Race against {name}',
  raceUnnamed: 'Race this result',
  raceOwn: 'Race your record',
  raceRival: 'Rival',
  raceRecord: 'Your record',
  raceYou: 'You',
  toBeat: 'To beat',
  raceWon: 'You win the race!',
  raceLost: '{name} wins the race',
  raceLostUnnamed: 'Your rival wins the race',
  raceTied: 'It’s a tie!',
  recordBeaten: 'You beat your record!',
  recordStands: 'Your record stands',
  helpNeverWins: 'A game with help can’t win a race.',
  rivalEnded: '{name} has finished: {result}',
  raceAgain: 'Race again',
  leaveRace: 'Leave the race',
  sendBack: 'Send one back',
  challengeAdvice: 'Your friend gets the same game, and races yours.',
  challengeName: 'Your name (optional)',
  challengeMessage: 'Message',
  challengeText: '{title}: {result}. Can you beat that?',
  challengeTextFrom: '{title}: {result} by {name}. Can you beat that?',
  sendChallenge: 'Send…',
  copyChallenge: 'Copy the message',
  challengeCopied: 'Copied. Paste it into a chat or a mail.',
  copyByHandHere: 'The message is selected. Copy it from there.',
  tooLongForLink: 'This game is too long for a link. Save it as a file, and send that with the message.',
  openThenFile: 'Open the link, and then the file that comes with this message.',
  chooseChallengeFile: 'This challenge came with a file. Open that file to start the race.',
  damagedChallenge: 'The challenge in this link is damaged or cut off. Ask for it again.',
  enterContest: 'Enter the contest',
  enterEarlier: 'Enter your best game',
  enterAgain: 'Use the game that was last sent',
  entryInForm: 'Your best game is in the form.',
  helpNotRanked: 'A game with help can’t win the contest.',
  pasteEntry: 'This game is too long for a link. The button copies it, so paste it into the form.',
};

addEnglish(raceEnglish);

declare module '../i18n/messages.js' {
  interface Texts extends TextsOf<typeof raceEnglish> {}
}
