// Saved games and shared links depend on these exact sequences, so they never change.

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return (value ^ (value >>> 15)) >>> 0;
}

/**
 * 32-bit FNV-1a, of all the text that it has been given so far. Each step is reversible, so one changed character
 * always changes the result.
 */
export function hasher(): (more: string) => number {
  let hash = 0x811c9dc5;
  return (more) => {
    for (let i = 0; i < more.length; i++) hash = Math.imul(hash ^ more.charCodeAt(i), 0x01000193);
    return mix(hash);
  };
}

export function hashText(text: string): number {
  return hasher()(text);
}

/** A whole-number generator. `position` is all of its state, so a pure caller can store it and go on later. */
export class Random {
  constructor(public position: number) {}

  below(limit: number): number {
    this.position = (this.position + 0x9e3779b9) | 0;
    return Math.floor((mix(this.position) * limit) / 2 ** 32);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Removes one item and returns it. The order of the rest is not kept. */
  take<T>(items: T[]): T {
    const index = this.below(items.length);
    const item = items[index];
    items[index] = items[items.length - 1];
    items.pop();
    return item;
  }
}
