// What the attacking robot values. `npm run tune` finds these by self-play, and a row of attack is worth 100.

export const WEIGHTS = {
  // A move.
  single: -108,
  double: -133,
  triple: -222,
  quad: 0.665,
  spinSingle: -60.1,
  spinDouble: 38.7,
  spinTriple: 92,
  mini: -68.5,
  spentT: -129,
  /** Of each piece's worth, what the next keeps. */
  patience: 0.991,
  // A position.
  backToBack: 54,
  heldT: 37.5,
  heldI: 15.9,
  cell: 1.08,
  height: -12.1,
  aboveHalf: -32,
  nearTop: -145,
  hole: -55.3,
  rowWithHoles: -35.4,
  aboveHole: -19.6,
  roughness: -18.7,
  roughnessSquared: -7.34,
  rowChange: -20.4,
  wellDepth: 10.8,
  wellAtWall: -10.3,
  wellBesideWall: -28.2,
  slot: 20.1,
  slotSingle: 117,
  slotDouble: 282,
  slotTriple: 509,
  incoming: -6.41,
};

export type Weights = typeof WEIGHTS;
