// Counts a puzzle's solutions by trying every position of every tile. It shares nothing with the solver.
import { armsOf, turnClockwise } from './play.js';

const SIDES = [
  [1, 1, 0, 4],
  [2, 0, -1, 8],
  [4, -1, 0, 1],
  [8, 0, 1, 2],
];

export function countSolutions(id) {
  const { width, height, wrap, arms } = armsOf(id);
  const tiles = [...arms.keys()].filter((place) => arms[place]);
  const chosen = new Map();
  const beside = (place, dx, dy) => {
    const [x, y] = [(place % width) + dx, Math.floor(place / width) + dy];
    if (!wrap && (x < 0 || y < 0 || x >= width || y >= height)) return -1;
    return ((y + height) % height) * width + ((x + width) % width);
  };
  const fits = (place, position) =>
    SIDES.every(([arm, dx, dy, back]) => {
      const other = beside(place, dx, dy);
      if (!arms[other]) return !(position & arm);
      return !chosen.has(other) || !(position & arm) === !(chosen.get(other) & back);
    });
  const isConnected = () => {
    const reached = new Set([tiles[0]]);
    for (const place of reached)
      for (const [arm, dx, dy] of SIDES) if (chosen.get(place) & arm) reached.add(beside(place, dx, dy));
    return reached.size === tiles.length;
  };
  const count = (index) => {
    if (index === tiles.length) return Number(isConnected());
    const place = tiles[index];
    let found = 0;
    let position = arms[place];
    do {
      if (fits(place, position)) {
        chosen.set(place, position);
        found += count(index + 1);
        chosen.delete(place);
      }
    } while ((position = turnClockwise(position)) !== arms[place]);
    return found;
  };
  return count(0);
}
