// What a framework's template can set on each of our tags, and hear from it.
import type { LitElement } from 'lit';
import type { BoardEvents } from './components/tetris-board/events.js';
import type { DiagramEvents } from './components/tetris-diagram/element.js';
import type { MatchEvents } from './components/tetris-match/element.js';
import type { CalendarEvents } from './components/tinsel-calendar/element.js';
import type { LeaderboardEvents } from './components/tinsel-leaderboard/element.js';
import type { TreeEvents } from './components/xmas-tree-puzzle/element.js';
// From the entries, which also give `createElement` and `querySelector` these types.
import type { TetrisBoard, XmasTreePuzzle } from './index.js';
import type { TetrisDiagram } from './tetris-diagram.js';
import type { TetrisMatch } from './tetris-match.js';
import type { TinselCalendar } from './tinsel-calendar.js';
import type { TinselLeaderboard } from './tinsel-leaderboard.js';

export interface Tags {
  'xmas-tree-puzzle': { element: XmasTreePuzzle; events: TreeEvents };
  'tetris-board': { element: TetrisBoard; events: BoardEvents };
  'tetris-match': { element: TetrisMatch; events: MatchEvents };
  'tetris-diagram': { element: TetrisDiagram; events: DiagramEvents };
  'tinsel-calendar': { element: TinselCalendar; events: CalendarEvents };
  'tinsel-leaderboard': { element: TinselLeaderboard; events: LeaderboardEvents };
}

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

type Pascal<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name>;

/** `game-end` gives `onGameEnd`. */
export type ListenerName<Type> = Type extends string ? `on${Pascal<Type>}` : never;

type Own<Element> = {
  [
    Name in Exclude<keyof Element, keyof LitElement> as Element[Name] extends (...values: never[]) => unknown
      ? never
      : Name
  ]?: Element[Name] extends number | undefined ? number | `${number}` : Element[Name];
};

/** Each property, by its own name or its attribute's. */
export type TagProps<Element> = Own<Element> & {
  [Name in keyof Own<Element> as Kebab<Name>]?: Own<Element>[Name];
};
