/** Wall time for the pipeline: whole milliseconds that never go back. */
export function now(): number {
  return Math.floor(performance.now());
}

/** The visitor's calendar date, as YYYY-MM-DD. */
export function calendarDate(date: Date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** MM:SS, with thousandths if `precise`. */
export function formatTime(milliseconds: number, precise: boolean = false): string {
  const pad = (value: number, digits: number): string => String(Math.floor(value)).padStart(digits, '0');
  const clock = `${pad(milliseconds / 60_000, 2)}:${pad((milliseconds / 1000) % 60, 2)}`;
  return precise ? `${clock}.${pad(milliseconds % 1000, 3)}` : clock;
}
