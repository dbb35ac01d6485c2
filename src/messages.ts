// The public face of the dictionaries. Every entry accepts the keys of every element.
import type { sceneEnglish } from './scenes/english.js';
import type { sharedEnglish } from './shell/i18n/english.js';
import { addMessages as addDictionary, type TextsOf } from './shell/i18n/messages.js';
import type { raceEnglish } from './shell/race/english.js';
import type { storageEnglish } from './shell/storage/english.js';
import type { dialogEnglish } from './shell/ui/dialogs/english.js';
import type { tetrisPanelEnglish } from './components/tetris-board/dialogs/english.js';
import type { tetrisEnglish } from './components/tetris-board/english.js';
import type { exerciseEnglish } from './components/tetris-board/exercise/english.js';
import type { diagramEnglish } from './components/tetris-diagram/english.js';
import type { matchEnglish } from './components/tetris-match/english.js';
import type { calendarEnglish } from './components/tinsel-calendar/english.js';
import type { leaderboardEnglish } from './components/tinsel-leaderboard/english.js';
import type { treePanelEnglish } from './components/xmas-tree-puzzle/dialogs/english.js';
import type { treeEnglish } from './components/xmas-tree-puzzle/english.js';

/** Every key is optional, so that a dictionary stays valid when a release adds text. */
export type Messages = Partial<
  TextsOf<
    typeof sharedEnglish &
      typeof sceneEnglish &
      typeof storageEnglish &
      typeof dialogEnglish &
      typeof raceEnglish &
      typeof treePanelEnglish &
      typeof tetrisPanelEnglish &
      typeof treeEnglish &
      typeof tetrisEnglish &
      typeof exerciseEnglish &
      typeof matchEnglish &
      typeof calendarEnglish &
      typeof leaderboardEnglish &
      typeof diagramEnglish
  >
>;

/** Adds a language, or replaces some of its text, for every game on the page. */
export const addMessages: (language: string, messages: Messages) => void = addDictionary;
