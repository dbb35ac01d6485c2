export const TAGS = { tree: 'xmas-tree-puzzle', tetris: 'tetris-board' } as const;
export type Game = keyof typeof TAGS;
export const GAMES = Object.keys(TAGS) as Game[];
export const DIAGRAM = 'tetris-diagram';

/** Each is set by the CSS variable `--tinsel-` and its name. */
export const COLOURS = ['background', 'text', 'accent'] as const;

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
