// The help that each puzzle has had.

const MOST_HELPED = 400;

export type Helped = Record<string, 'hint' | 'answer'>;

/** Help is never taken back: a hint does not replace the answer. */
export function mergeHelp(known: Helped, added: Helped): Helped {
  const news = Object.entries(added).filter(
    ([puzzle, help]) => known[puzzle] !== help && known[puzzle] !== 'answer',
  );
  return news.length ? Object.fromEntries([...Object.entries(known), ...news].slice(-MOST_HELPED)) : known;
}
