// Names as an address book writes them, such as "Smith, John".

/** What follows a comma and is no first name. */
const SUFFIX = /^(?:[js]r|i{2,3}|iv|esq|ph\.?d|m\.?d|[mo]be|inc|ltd|llc|llp|gmbh|s\.[al]|co)\.?$/i;

/** Any other name comes back as it is. */
export function turnedRound(name: string): string {
  const [surname, first, ...suffixes] = name.split(/ *[,，] */);
  const isSurnameFirst = surname && first && !SUFFIX.test(first) && suffixes.every((one) => SUFFIX.test(one));
  return isSurnameFirst ? [`${first} ${surname}`, ...suffixes].join(', ') : name;
}

export function canTurnRound(name: string): boolean {
  return turnedRound(name) !== name;
}
