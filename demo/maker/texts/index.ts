// The maker's texts. Each English one has its German, Spanish, French, Japanese and Chinese, all model-translated.
import { LANGUAGES, type Language } from '../../games.js';
import { CALENDAR } from './calendar.js';
import { CONTEST } from './contest.js';
import { DESIGNS } from './designs.js';
import { DESK } from './desk.js';
import { DRILL } from './drill.js';
import { EXERCISE } from './exercise.js';
import { FINISH } from './finish.js';
import { GAMES } from './games.js';
import { KIOSK } from './kiosk.js';
import { LOOK } from './look.js';
import { PEOPLE } from './people.js';
import { SCENES } from './scenes.js';
import { SHAPE } from './shape.js';

export const TEXTS = {
  ...CALENDAR,
  ...CONTEST,
  ...DESIGNS,
  ...DESK,
  ...DRILL,
  ...EXERCISE,
  ...FINISH,
  ...GAMES,
  ...KIOSK,
  ...LOOK,
  ...PEOPLE,
  ...SCENES,
  ...SHAPE,
} satisfies Record<string, Translations>;

type Translations = readonly [de: string, es: string, fr: string, ja: string, zh: string];
export type English = keyof typeof TEXTS;

export function textIn(language: Language, text: English): string {
  return [text, ...TEXTS[text]][LANGUAGES.indexOf(language)];
}
