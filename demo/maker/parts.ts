// Which of a design's fields belong to each kind, and which of those a finished page may carry.
import {
  hasGameChoice,
  isDiagram,
  NO_PRIZE,
  type Design,
  type Kind,
  type PageKind,
  type Prize,
} from './design.js';
import { hasPlaceholder, wordsOf } from './people/placeholder.js';
import { canBeWon } from './subject.js';

type Name = keyof Design;

export const BRAND: Name[] = ['language', 'theme', 'colours', 'logo', 'logoColours', 'logoEdges', 'folder'];
export const SHAPE: Name[] = ['shape', 'word', 'emoji', 'shapePicture', 'size', 'drawing', 'foliage'];
const PUZZLE: Name[] = [...SHAPE, 'face', 'isFaceTraced', 'difficulty'];
// prettier-ignore
const OWN: Record<Kind, Name[]> = {
  card: [...PUZZLE, 'backdrop', 'greeting', 'people', 'peopleRead', 'anyone', 'pageAddress', 'isAddressChecked'],
  calendar: ['backdrop', 'shuffle', 'starts', 'timeZone', 'doorCount', 'doors', 'list', 'applied'],
  game: [...PUZZLE, 'backdrop', 'game', 'puzzles', 'mode', 'opponent', 'skill', 'wins', 'greeting'],
  contest: [...PUZZLE, 'backdrop', 'game', 'puzzles', 'mode', 'greeting', 'entryWay', 'formLink', 'formAction', 'terms', 'closes', 'timeZone', 'results', 'resultsIn'],
  exercise: ['backdrop', 'field', 'queue', 'hold', 'goal', 'lineCount', 'target', 'targets', 'streak', 'source', 'fumen', 'found', 'hasOwnTask', 'fumenQueue', 'shownAs', 'greeting'],
  kiosk: ['seasons', 'kioskGames', 'kioskMatch', 'kioskShape', 'difficulty', 'mode', 'otherLanguages', 'sound', 'message', 'hours', 'pin'],
};

export function pick(design: Design, names: Name[]): Partial<Design> {
  return Object.fromEntries(names.map((name) => [name, design[name]]));
}

export function partOf(design: Design, kind: Kind): Partial<Design> {
  return pick(design, ['version', 'id', 'title', 'fileName', 'help', 'scene', ...BRAND, ...OWN[kind]]);
}

function shownPart(prize: Prize): Prize {
  return {
    ...prize,
    description: prize.picture && prize.description,
    linkText: prize.link && prize.linkText,
  };
}

/** The form keeps what it no longer shows, in case the owner goes back to it. A page must not. */
export function publishedPart(design: Design, kind: PageKind): Partial<Design> {
  const source = hasGameChoice(kind) && design.game !== 'tree' ? undefined : design.shape;
  const shown: Design = {
    ...design,
    ...(!source && { shape: 'fir', drawing: [], foliage: undefined, face: '' }),
    ...(isDiagram(design, kind) && { logo: '', logoColours: [], logoEdges: undefined, backdrop: '' }),
    word: source === 'word' ? design.word : '',
    emoji: source === 'emoji' ? design.emoji : '',
    shapePicture: source === 'picture' ? design.shapePicture : '',
    fumen: design.source === 'fumen' ? design.fumen : '',
    found: design.source === 'fumen' ? design.found : undefined,
    greeting: canBeWon(design, kind) ? shownPart(design.greeting) : NO_PRIZE,
    doors: design.doors.slice(0, design.doorCount).map(shownPart),
    formLink: design.entryWay === 'link' ? design.formLink : '',
    formAction: design.entryWay === 'post' ? design.formAction : '',
    results: design.resultsIn === 'page' ? design.results : [],
    list: '',
    applied: undefined,
    people: '',
    peopleRead: {},
    anyone: wordsOf(design).some(hasPlaceholder) ? design.anyone : '',
    pageAddress: '',
    isAddressChecked: false,
    fileName: '',
  };
  return partOf(shown, kind);
}
