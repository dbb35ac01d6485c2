// Our own outlines for the emoji that are offered, so that they trace well on every system. Each is in a box of 22.

export const EMBLEMS: Record<string, [path: string, colour: string]> = {
  '🔔': ['M10 0h2v2c4 0 5 3 5 7 0 4 1 6 5 7v2H0v-2c4-1 5-3 5-7 0-4 1-7 5-7zM8 20h6v2H8z', '#e0a526'],
  '🎁': ['M4 0h5l2 4 2-4h5v4l-3 2h7v5h-2v11H2V11H0V6h7L4 4z', '#c62f45'],
  '🕯️': ['M11 0l3 4-2 3v2h3v10h5v3H2v-3h5V9h3V7L8 4z', '#c62f45'],
  '🧦': ['M7 0h13v5h-1v11l-4 6H3l-2-3 2-4 5-3V5H7z', '#c62f45'],
  '🏠': ['M11 0l4 4V1h4v7l3 3h-3v11h-6v-6H9v6H3V11H0z', '#a8552e'],
  '🌙': ['M14 0a11 11 0 1 0 7 17A9 9 0 0 1 14 0', '#e0a526'],
  '❄️': [
    'M10 0h2v2h3v2h-3v6h6V7h2v3h2v2h-2v3h-2v-3h-6v6h3v2h-3v2h-2v-2H7v-2h3v-6H4v3H2v-3H0v-2h2V7h2v3h6V4H7V2h3z',
    '#3f7fd0',
  ],
  '🎵': ['M6 2l16-2v17a4 4 0 1 1-3-4V6L9 7v11a4 4 0 1 1-3-4z', '#6b4fc0'],
};
