import type { TextsOf } from '../../shell/i18n/messages.js';

export const calendarEnglish = {
  calendarTitle: 'Advent Calendar',
  door: 'Door {door}',
  doorLocked: 'Door {door} opens on {day}.',
  doorToday: 'today’s',
  doorOpen: 'open',
  doorStarted: 'started',
  doorWon: 'won',
  doorsLit: '{count} of {total} lit',
  daysToGo: { one: '{count} day to go', other: '{count} days to go' },
  allLit: 'The whole street is lit!',
  backToStreet: 'Back to the calendar',
  keepDoors: 'Keep your doors',
  linkAdvice:
    'A browser can forget your doors, such as after a week away. Keep this link in a note or a mail. It brings back the doors that you have won so far, on any device.',
  linkLater: 'Once you have won a door, you get a link here that keeps it.',
  linkOffer: 'Browsers can forget. The link button keeps your doors.',
  copyLink: 'Copy the link',
  linkCopied: 'Copied. Paste it somewhere safe.',
  copyByHand: 'The link is selected. Copy it from there.',
  pasteLink: 'Have a link from before? Paste it here.',
  restoreDoors: 'Bring my doors back',
  doorsRestored: { one: '{count} door is back.', other: '{count} doors are back.' },
  noNewDoors: 'The link adds no door to those that you have.',
  noDoorsInLink: 'That is not a link with doors in it. Paste the whole link.',
  otherCalendar: 'The link is for another calendar.',
  damagedLink: 'The link is damaged or cut off. Copy all of it again.',
  newerLink: 'The link is from a newer version of this calendar.',
  cannotKeepDoors: 'This browser can’t save your doors. Keep them with the link button.',
};

declare module '../../shell/i18n/messages.js' {
  interface Texts extends TextsOf<typeof calendarEnglish> {}
}
