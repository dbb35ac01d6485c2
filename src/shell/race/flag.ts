/** The picture for a race: one stroked path in a box of 24, as the other icons are. */
export const FLAG = 'M6 21V4.5c2.5-1.6 4.5-1 6.5 0s4 1.3 6.5 0v9c-2.5 1.3-4.5 1-6.5 0s-4-1.6-6.5 0';
