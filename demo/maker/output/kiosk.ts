// The kiosk's folder, with its settings and logo.
import { strToU8 } from 'fflate';
import { changedColours, logoGround } from '../colours.js';
import type { Design } from '../design.js';
import type { Files } from './kit.js';
import { bytesOfPicture, extensionOf } from './picture-files.js';

export const KIOSK_FOLDER = 'tinsel-kiosk';

/** The logo is given as a picture. In the folder it is a file. */
export function settingsOf(design: Design): [name: string, value: string][] {
  const {
    title,
    message,
    logo,
    scene,
    seasons,
    theme,
    language,
    otherLanguages,
    kioskGames,
    kioskMatch,
    kioskShape,
    difficulty,
    mode,
    sound,
    hours,
    pin,
  } = design;
  // Quotes keep a # among the words from being taken for a comment.
  const [quotedTitle, quotedMessage] = [title, message].map((words) => words.trim() && `"${words.trim()}"`);
  const settings = {
    title: quotedTitle,
    message: quotedMessage,
    logo,
    'logo-background': logoGround(design) ?? '',
    scene: seasons ? 'auto' : scene,
    ...(seasons && { hemisphere: seasons }),
    theme,
    ...Object.fromEntries(changedColours(design)),
    lang: [...new Set([language, ...otherLanguages])].join(', '),
    games: kioskGames,
    ...(!kioskMatch && { match: 'off' }),
    shape: kioskShape,
    difficulty,
    mode,
    sound,
    hours,
    pin,
  };
  return Object.entries(settings).map(([name, value]) => [name, value.replace(/[\r\n]+/g, ' ')]);
}

export function kioskFiles(design: Design, kit: Files): Files {
  const { logo } = design;
  const logoName = logo && `logo.${extensionOf(logo)}`;
  const lines = settingsOf({ ...design, logo: logoName }).map(([name, value]) => `${name} = ${value}\n`);
  return {
    ...Object.fromEntries(Object.entries(kit).filter(([path]) => path.startsWith(`${KIOSK_FOLDER}/`))),
    ...(logo && { [`${KIOSK_FOLDER}/${logoName}`]: bytesOfPicture(logo) }),
    [`${KIOSK_FOLDER}/settings.txt`]: strToU8(`# Read each time the kiosk starts.\n${lines.join('')}`),
  };
}
