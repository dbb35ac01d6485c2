// Which of an element's attributes the embed page takes from its address.

/** Anyone can write a link, and it must not make this page fetch or link to anything. */
const HOLDS_ADDRESS = /(^|-)(src|url|action)$/;
/** The page sets the first itself, by whether it is in a frame, and has no form. */
const SET_BY_PAGE = ['keys', 'name', 'required'];

export function attributesFromAddress({ observedAttributes }: { observedAttributes: string[] }): string[] {
  return [
    'id',
    ...observedAttributes.filter((name) => !HOLDS_ADDRESS.test(name) && !SET_BY_PAGE.includes(name)),
  ];
}
