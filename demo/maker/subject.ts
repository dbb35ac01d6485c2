// A design as the element that it describes, in terms that each kind of output can write in its own way.
import { hasFinish } from '../../src/engine/tetris/modes.js';
import { unwrap } from '../../src/engine/typed-text.js';
import { DIAGRAM, MATCH, TAGS, type Game } from '../games.js';
import { changedColours, logoGround } from './colours.js';
import { leaderboardOf, type Leaderboard } from './contest/leaderboard.js';
import { entryUrlOf } from './contest/addresses.js';
import { hasGameChoice, helpOf, usualScene, type Design, type PageKind, type Prize } from './design.js';
import { linkOf } from './links.js';
import { addressedTo } from './people/placeholder.js';
import { positionOf } from './position.js';
import { cropped, joined } from './shape/bitmap.js';
import { isNamed, rowsFor } from './shape/sources.js';

export interface Content {
  slot: string;
  text: string;
  picture?: { src: string; alt: string };
  link?: { href: string; words: string };
}

export interface Subject {
  tag: string;
  attributes: Record<string, string>;
  colours: [name: string, colour: string][];
  logo?: { src: string; ground?: string };
  /** The backdrop and the face. */
  pictures: { slot: string; src: string }[];
  contents: Content[];
  /** A contest's, which stands under the game. */
  leaderboard?: Leaderboard;
}

const HELP_CONTROLS = { none: [], hints: ['hint'], all: ['hint', 'solve', 'autoplay'] };

function controlsOf(design: Design, kind: PageKind): string {
  // A match has no hints, and a robot that won it for the visitor would give the prize away.
  if (kind === 'game' && design.game === 'match') return 'no-autoplay';
  const help = helpOf(design, kind);
  const given: string[] = HELP_CONTROLS[help];
  if (kind === 'calendar' && help === 'hints') return '';
  // A card and a door are one puzzle, with no records to keep.
  if (kind === 'card' || kind === 'calendar')
    return ['play', 'touch', ...given, 'sound', 'settings', 'challenge'].join(' ');
  return HELP_CONTROLS.all.flatMap((group) => (given.includes(group) ? [] : `no-${group}`)).join(' ');
}

/** An element drops one pair of quotes around a value, so words that have their own need another. */
function literal(words: string): string {
  return unwrap(words) === words ? words : `"${words}"`;
}

function treeOptions({ shape, size, drawing, difficulty }: Design): Record<string, string> {
  const outline: Record<string, string> =
    isNamed(shape) && !drawing.length
      ? { shape, rows: String(rowsFor(size)) }
      : { shape: joined(cropped(drawing)).join('/') || '.' };
  return { ...outline, difficulty: difficulty === 'easy' ? '' : difficulty };
}

function matchOptions({ opponent, skill, wins }: Design): Record<string, string> {
  return { opponent, skill: opponent === 'person' ? '' : skill, wins: wins === '1' ? '' : wins };
}

const seedOf = ({ id, puzzles }: Design): string => ({ new: '', daily: 'daily', same: id })[puzzles];

/** The game whose replays count. Its options are as its attributes, which the engine reads as they are. */
export function contestOf(design: Design): { game: Game; options: Record<string, string> } {
  const seed = seedOf(design);
  return design.game === 'tree'
    ? { game: 'tree', options: { ...treeOptions(design), seed } }
    : { game: 'tetris', options: { mode: design.mode, seed } };
}

function optionsOf(design: Design, kind: PageKind): [tag: string, options: Record<string, string>] {
  const { id, starts, timeZone, doorCount, shuffle } = design;
  const { game, options } = contestOf(design);
  switch (kind) {
    case 'card':
      return [TAGS.tree, { ...treeOptions(design), seed: id }];
    case 'calendar':
      return [
        'tinsel-calendar',
        {
          starts,
          doors: doorCount === 24 ? '' : String(doorCount),
          'time-zone': timeZone,
          shuffle: shuffle ? 'on' : '',
          seed: id,
        },
      ];
    case 'game':
      return design.game === 'match'
        ? [MATCH, { ...matchOptions(design), seed: seedOf(design) }]
        : [TAGS[game], options];
    case 'contest':
      return [
        TAGS[game],
        { ...options, 'time-zone': design.closes && timeZone, 'entry-url': entryUrlOf(design) },
      ];
    case 'exercise':
      return positionOf(design);
  }
}

export function canBeWon({ game, mode, shownAs }: Design, kind: PageKind): boolean {
  if (kind === 'exercise') return shownAs === 'exercise';
  return !hasGameChoice(kind) || game !== 'tetris' || !mode || hasFinish(mode);
}

/** Each with the slot that it goes in. */
export function prizesOf(design: Design, kind: PageKind): [slot: string, prize: Prize][] {
  if (kind !== 'calendar') return canBeWon(design, kind) ? [['won', design.greeting]] : [];
  return design.doors.slice(0, design.doorCount).map((prize, index) => [`door-${index + 1}`, prize]);
}

/** `name` is that of the person who gets a card. */
export function subjectOf(written: Design, kind: PageKind, name?: string): Subject {
  const design = kind === 'card' ? addressedTo(written, name) : written;
  const { id, title, language, scene, theme } = design;
  const [tag, options] = optionsOf(design, kind);
  const logo = tag === DIAGRAM ? '' : design.logo;
  const foliage = tag === TAGS.tree && design.foliage;
  const attributes = {
    id: `${kind}-${id}`,
    ...options,
    controls: tag === DIAGRAM ? '' : controlsOf(design, kind),
    label: literal(title.trim()),
    scene: tag === DIAGRAM || scene === usualScene(kind) ? '' : scene,
    theme: theme === 'night' ? '' : theme,
    lang: language,
  };
  const pictures = [
    { slot: 'backdrop', src: tag === DIAGRAM ? '' : design.backdrop },
    { slot: 'face', src: tag === TAGS.tree ? design.face : '' },
  ];
  const contents = prizesOf(design, kind).map(([slot, { text, picture, description, link, linkText }]) => ({
    slot,
    text: text.trim(),
    picture: picture ? { src: picture, alt: description.trim() } : undefined,
    link: linkOf(link, linkText),
  }));
  return {
    tag,
    attributes: Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)),
    colours: [
      ...(tag === DIAGRAM ? [] : changedColours(design)),
      ...(foliage ? [['foliage', foliage] as [string, string]] : []),
    ],
    logo: logo ? { src: logo, ground: logoGround(design) } : undefined,
    pictures: pictures.filter(({ src }) => src),
    contents: contents.filter(({ text, picture, link }) => text || picture || link),
    ...(kind === 'contest' && { leaderboard: leaderboardOf(design, attributes.id) }),
  };
}
