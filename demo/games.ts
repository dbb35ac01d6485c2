export const TAGS = { tree: 'xmas-tree-puzzle', tetris: 'tetris-board' } as const;
export type Game = keyof typeof TAGS;
export const GAMES = Object.keys(TAGS) as Game[];
export const MATCH = 'tetris-match';
export const DIAGRAM = 'tetris-diagram';
export const LEADERBOARD = 'tinsel-leaderboard';

/** The colours that the games and the calendar share. */
export const COLOURS = ['background', 'text', 'accent'] as const;
/** The colours that can be given by a plain name, and the CSS variable that each sets. */
export const COLOUR_VARIABLES: Record<string, string> = {
  ...Object.fromEntries(COLOURS.map((name) => [name, `--tinsel-${name}`])),
  foliage: '--tree-foliage',
};

export const LANGUAGES = ['en', 'de', 'es', 'fr', 'ja', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
  zh: '简体中文',
};
