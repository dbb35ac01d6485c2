// A picture as rows of `#` and `.`.

export type Rows = string[];

export const widthOf = (rows: Rows): number => Math.max(0, ...rows.map(({ length }) => length));

export function countTiles(rows: Rows): number {
  return rows.join('').replaceAll('.', '').length;
}

export function bitmap(width: number, height: number, signAt: (x: number, y: number) => string): Rows {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => signAt(x, y)).join(''),
  );
}

/** The box around all that is drawn. */
export function boxOf(rows: Rows): Record<'x' | 'y' | 'width' | 'height', number> {
  const isDrawn = (row: string): boolean => /[^.]/.test(row);
  const drawn = rows.filter(isDrawn);
  if (!drawn.length) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...drawn.map((row) => row.search(/[^.]/)));
  const right = Math.max(...drawn.map((row) => row.search(/\.*$/)));
  const y = rows.findIndex(isDrawn);
  return { x, y, width: right - x, height: rows.findLastIndex(isDrawn) - y + 1 };
}

export function cropped(rows: Rows): Rows {
  const box = boxOf(rows);
  return bitmap(box.width, box.height, (x, y) => rows[box.y + y][box.x + x] ?? '.');
}

/** In the middle of a larger, empty picture. */
export function centred(rows: Rows, width: number, height: number = rows.length): Rows {
  const [left, top] = [Math.floor((width - widthOf(rows)) / 2), Math.floor((height - rows.length) / 2)];
  return bitmap(width, height, (x, y) => rows[y - top]?.[x - left] ?? '.');
}

/** Joins all parts by the shortest runs of `+`, as low as they can lie. */
export function joined(rows: Rows): Rows {
  const width = widthOf(rows);
  const cells = [...rows.map((row) => row.padEnd(width, '.')).join('')];
  const neighbours = (cell: number): number[] =>
    [cell + width, cell % width ? cell - 1 : -1, (cell + 1) % width ? cell + 1 : -1, cell - width].filter(
      (other) => other in cells,
    );

  const body = new Set(cells.includes('#') ? [cells.lastIndexOf('#')] : []);
  for (;;) {
    for (const cell of body) for (const next of neighbours(cell)) if (cells[next] !== '.') body.add(next);
    const cameFrom = new Map([...body].sort((a, b) => b - a).map((cell) => [cell, cell]));
    for (const [cell] of cameFrom)
      for (const next of neighbours(cell)) if (!cameFrom.has(next)) cameFrom.set(next, cell);
    const nearest = [...cameFrom.keys()].find((cell) => cells[cell] === '#' && !body.has(cell));
    if (nearest === undefined) return bitmap(width, rows.length, (x, y) => cells[y * width + x]);
    for (let cell = nearest; !body.has(cell); cell = cameFrom.get(cell) ?? cell) {
      if (cells[cell] === '.') cells[cell] = '+';
      body.add(cell);
    }
  }
}

/** Every cell on the straight way from one to another, so that a quick drag skips none. */
export function cellsBetween([x1, y1]: number[], [x2, y2]: number[]): number[][] {
  const steps = Math.max(1, Math.abs(x2 - x1), Math.abs(y2 - y1));
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(x1 + ((x2 - x1) * step) / steps),
    Math.round(y1 + ((y2 - y1) * step) / steps),
  ]);
}
