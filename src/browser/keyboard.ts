const NAMED_KEYS = /^(Arrow|Escape|Enter|Home|End)/;

/**
 * Letters go by physical position, so that they are the same on any layout. Named keys go by what they are,
 * because remapped and virtual keyboards send them from other positions.
 */
export function codeOf({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  return NAMED_KEYS.test(key) && !code.startsWith('Numpad') ? key : code;
}
