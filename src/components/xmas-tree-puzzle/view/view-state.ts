import type { PictureStatus } from '../../../shell/ui/slotted-picture.js';

/** What the tree shows that is no part of the game. */
export interface ViewState {
  opening?: 'growing' | 'scrambling';
  /** The two switches that change what a tap does. */
  locksOnTap: boolean;
  reversesTap: boolean;
  /** Kept here, so that a turn which changes neither draws no template. */
  canUndo?: boolean;
  canRedo?: boolean;
  /** The step of a long hint that is showing. */
  hintStep: number;
  /** The tile that the teaching hand points at. */
  taughtTile?: number;
  face: PictureStatus;
  canZoom: boolean;
  /** The tiles are small even for a mouse. */
  isTiny: boolean;
  isZoomed: boolean;
  /** The tiles are too small for this player to hit, so the board is zoomed unless they choose otherwise. */
  opensZoomed: boolean;
}

export const INITIAL_VIEW_STATE: ViewState = {
  locksOnTap: false,
  reversesTap: false,
  hintStep: 0,
  face: 'none',
  canZoom: false,
  isTiny: false,
  isZoomed: false,
  opensZoomed: false,
};
