/** What the tree shows that is no part of the game. */
export interface Look {
  opening?: 'growing' | 'scrambling';
  /** The two switches that change what a tap does. */
  locksOnTap: boolean;
  reversesTap: boolean;
  canZoom: boolean;
  isZoomed: boolean;
}

export const FIRST_LOOK: Look = { locksOnTap: false, reversesTap: false, canZoom: false, isZoomed: false };
