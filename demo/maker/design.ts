// Everything that an owner has chosen. docs/formats.md describes how it is stored.
import * as v from 'valibot';
import { randomNumber } from '../../src/browser/clock.js';
import { NAMED_GOALS } from '../../src/engine/tetris/goals.js';
import { MODE_NAMES } from '../../src/engine/tetris/modes.js';
import { PIECE_TYPES } from '../../src/engine/tetris/pieces.js';
import { DIFFICULTIES } from '../../src/engine/tree/options.js';
import { SHAPES } from '../../src/engine/tree/shapes.js';
import { SCENE_NAMES, type SceneName } from '../../src/scenes/table.js';
import { THEMES } from '../../src/shell/ui/theme.js';
import { GAMES, LANGUAGES } from '../games.js';
import { HEMISPHERES } from '../kiosk/seasons.js';
import { MakerError } from './phrase.js';

export const KINDS = ['card', 'calendar', 'game', 'contest', 'exercise', 'kiosk'] as const;
export const MOST_DOORS = 31;
export const LONGEST_MESSAGE = 2000;
export const LONGEST_PASTE = 40_000;
export const LONGEST_LIST = 100_000;
export const LONGEST_FILE_NAME = 60;
export const LONGEST_NAME = 80;
export const LONGEST_QUEUE = 100;
export const MOST_TARGETS = 32;
export const LONGEST_TERMS = 20_000;
const VERSION = 5;

const text = (longest: number) => v.optional(v.pipe(v.string(), v.maxLength(longest)), '');
const oneOf = <const T extends readonly string[]>(choices: T) => v.optional(v.picklist(choices), choices[0]);
const count = (least: number, most: number, usual: number) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);
const Colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));
/** Only pixels, in the design itself: nothing that could run, or be fetched. */
const Picture = v.optional(
  v.pipe(v.string(), v.regex(/^(data:image\/(png|jpeg|webp);base64,[\w+/=]+)?$/)),
  '',
);
const Rows = v.optional(v.pipe(v.array(v.pipe(v.string(), v.regex(/^[#.]{1,100}$/))), v.maxLength(100)), []);

const PrizeSchema = v.object({
  text: text(LONGEST_MESSAGE),
  picture: Picture,
  description: text(LONGEST_MESSAGE),
  link: text(LONGEST_MESSAGE),
  linkText: text(LONGEST_MESSAGE),
});

/** As the board's attributes. */
const ExerciseSchema = v.record(
  v.picklist(['goal', 'field', 'queue', 'hold', 'target', 'placements', 'clears']),
  v.string(),
);

const DesignSchema = v.object({
  /** Each version only added to the one before. */
  version: v.pipe(
    v.picklist([1, 2, 3, 4, VERSION]),
    v.transform(() => VERSION),
  ),
  /** The seed of its puzzles, and part of its element's `id`, so that an edit loses no visitor's progress. */
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{1,16}$/)),
  title: text(LONGEST_MESSAGE),
  language: oneOf(LANGUAGES),
  scene: oneOf(SCENE_NAMES),
  theme: oneOf(THEMES),
  backdrop: Picture,
  colours: v.optional(v.partial(v.object({ background: Colour, text: Colour, accent: Colour })), {}),
  logo: Picture,
  /** The commonest first. */
  logoColours: v.optional(v.pipe(v.array(Colour), v.maxLength(8)), []),
  /** The colours that meet the background, of which a solid logo has none. Version 1 lacks them. */
  logoEdges: v.optional(v.pipe(v.array(Colour), v.maxLength(8))),
  folder: text(LONGEST_MESSAGE),
  /** Without its extension. While it is empty, the name follows the title. */
  fileName: text(LONGEST_FILE_NAME),
  /** Version 1 had no choice: see `helpOf`. */
  help: v.optional(v.picklist(['none', 'hints', 'all'])),

  game: oneOf([...GAMES, 'match']),
  /** A match's attributes. An empty one is the visitor's choice. */
  opponent: oneOf(['', 'robot', 'person']),
  skill: oneOf(['', '1', '2', '3', '4', '5']),
  wins: oneOf(['1', '2', '3', '5']),
  shape: v.optional(v.picklist([...SHAPES, 'word', 'emoji', 'picture']), 'fir'),
  word: text(100),
  emoji: text(100),
  shapePicture: Picture,
  /** From 1 to 5. What it means depends on where the shape comes from. */
  size: count(1, 5, 2),
  /** The shape as it was traced and touched up. It is empty for a named shape that is untouched. */
  drawing: Rows,
  foliage: v.optional(Colour),
  face: Picture,
  /** Whether `face` is made from `shapePicture`, and so follows the tiles. */
  isFaceTraced: v.optional(v.boolean(), false),
  difficulty: oneOf(DIFFICULTIES),
  puzzles: oneOf(['new', 'daily', 'same']),
  mode: oneOf(['', ...MODE_NAMES]),
  greeting: v.optional(PrizeSchema, {}),

  /** How a contest's entries arrive: by `formLink`, by a post to `formAction`, or in the plugin. */
  entryWay: oneOf(['link', 'post', 'wordpress']),
  formLink: text(LONGEST_MESSAGE),
  formAction: text(LONGEST_MESSAGE),
  terms: text(LONGEST_TERMS),
  closes: text(10),
  /** What the desk has published. It has no mail addresses. */
  results: v.optional(v.array(v.object({ name: v.string(), replay: v.string() })), []),
  /** Where a finished page finds those. */
  resultsIn: oneOf(['page', 'file']),

  /** Who gets a card, as it was pasted. */
  people: text(LONGEST_LIST),
  /** The owner's answers on how that is read. */
  peopleRead: v.optional(
    v.partial(
      v.object({
        commas: v.picklist(['people', 'columns', 'name', 'surname']),
        columns: v.array(v.number()),
        hasHeading: v.boolean(),
      }),
    ),
    {},
  ),
  /** What stands for `{name}` where there is no name. */
  anyone: text(LONGEST_NAME),
  /** Where the owner has put the page that the people's links lead to. */
  pageAddress: text(LONGEST_MESSAGE),
  /** The owner has said that the address is right, though it lacks the file's name. */
  isAddressChecked: v.optional(v.boolean(), false),

  starts: text(10),
  timeZone: text(100),
  doorCount: count(1, MOST_DOORS, 24),
  shuffle: v.optional(v.boolean(), false),
  doors: v.optional(v.pipe(v.array(PrizeSchema), v.maxLength(MOST_DOORS)), []),
  list: text(LONGEST_LIST),
  /** The list as it last filled the doors. */
  applied: v.optional(
    v.object({
      list: v.string(),
      /** What lists have said of each door. */
      doors: v.array(PrizeSchema),
      /** The first date that it went by, if it has dates. */
      starts: v.optional(v.string()),
      /** False once the owner has changed how it is read. */
      isCurrent: v.boolean(),
    }),
  ),

  field: Rows,
  queue: text(LONGEST_QUEUE),
  hold: oneOf(['', ...PIECE_TYPES]),
  goal: oneOf([...NAMED_GOALS, 'lines']),
  lineCount: count(1, 40, 2),
  /** What is to be added to the field, for a stack to build. It counts only until there are `targets`. */
  target: Rows,
  /** The stacks that may be left, each with any rows that clear. */
  targets: v.optional(v.pipe(v.array(Rows), v.maxLength(MOST_TARGETS))),
  streak: count(1, 100, 1),
  source: oneOf(['drawing', 'fumen']),
  fumen: text(LONGEST_PASTE),
  /** The exercise in a fumen, if it has one. It takes a search, which neither typing nor a visitor should wait for. */
  found: v.optional(v.object({ fumenHash: v.number(), exercise: v.optional(ExerciseSchema) })),
  /** The owner sets the goal and the pieces, and only the field is the fumen's. */
  hasOwnTask: v.optional(v.boolean(), false),
  /** In place of a fumen's own pieces. */
  fumenQueue: text(LONGEST_QUEUE),
  shownAs: oneOf(['exercise', 'practice', 'diagram']),

  /** The hemisphere whose seasons a kiosk follows, in place of its `scene`. */
  seasons: oneOf(['', ...HEMISPHERES]),
  kioskGames: oneOf(['both', ...GAMES]),
  kioskMatch: v.optional(v.boolean(), true),
  kioskShape: oneOf(SHAPES),
  otherLanguages: v.optional(v.array(v.picklist(LANGUAGES)), []),
  sound: oneOf(['off', 'effects', 'on']),
  message: text(200),
  hours: text(100),
  pin: text(20),
});

export type Kind = (typeof KINDS)[number];
/** A kiosk is a folder, and all else is an element on a page. */
export type PageKind = Exclude<Kind, 'kiosk'>;
export type Prize = v.InferOutput<typeof PrizeSchema>;
export type Design = v.InferOutput<typeof DesignSchema>;

const FIRST_EXERCISE = {
  field: [...Array<string>(7).fill('..........'), '...#......', '###...####', '####.#####'],
  queue: 'T',
  goal: 't-spin-double',
};

export const NO_PRIZE: Prize = v.parse(PrizeSchema, {});

export function newDesignId(): string {
  return randomNumber().toString(36);
}

/** The scene that a kind's element shows unless it is told another. */
export function usualScene(kind: Kind): SceneName {
  return kind === 'exercise' ? 'plain' : 'winter';
}

export function newDesign(kind: Kind, given: Partial<Design> = {}): Design {
  return v.parse(DesignSchema, {
    version: VERSION,
    id: newDesignId(),
    scene: usualScene(kind),
    // An exercise is there to teach, and the rest have a prize to keep.
    help: kind === 'exercise' ? 'all' : 'hints',
    ...(kind === 'kiosk' && { pin: String(100_000 + (randomNumber() % 900_000)) }),
    ...(kind === 'exercise' && FIRST_EXERCISE),
    // A contest closes at one moment for everyone, and its game fits in a link.
    ...(kind === 'contest' && {
      help: 'none',
      mode: 'ultra',
      timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    }),
    ...given,
  });
}

export function readDesign(data: unknown): Design {
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) }), data))
    throw new MakerError('newer-version', 'That design is from a later version of the maker.');
  const { success, output } = v.safeParse(DesignSchema, data);
  if (!success) throw new MakerError('bad-data', 'That design is damaged.');
  return output;
}

export function helpOf({ help }: Design, kind: Kind): NonNullable<Design['help']> {
  if (kind === 'contest') return 'none';
  return help ?? (kind === 'game' || kind === 'exercise' ? 'all' : 'hints');
}

/** Whether the owner chooses between the games. */
export function hasGameChoice(kind: Kind): boolean {
  return kind === 'game' || kind === 'contest';
}

/** A diagram has no scene and no place for a logo, and takes its page's colours. */
export function isDiagram({ shownAs }: Design, kind: Kind): boolean {
  return kind === 'exercise' && shownAs !== 'exercise';
}

export function isEmpty({ text, picture, link }: Prize = NO_PRIZE): boolean {
  return !(text.trim() || picture || link.trim());
}
