/** Wall time for the pipeline: whole milliseconds that never go back. */
export function now(): number {
  return Math.floor(performance.now());
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** The calendar date as YYYY-MM-DD, in an IANA zone or else in the visitor's. */
export function calendarDate(date: number = Date.now(), timeZone?: string): string {
  if (!timeZone)
    return new Date(date - new Date(date).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const format =
    dateFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  dateFormats.set(timeZone, format);
  const { year, month, day } = Object.fromEntries(
    format.formatToParts(date).map(({ type, value }) => [type, value]),
  );
  return `${year}-${month}-${day}`;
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
