// What a win reveals: words, a picture and a link.
import { nothing } from 'lit';
import type { Design, Prize } from '../design.js';
import type { Editor } from '../draft.js';
import { linkProblem } from '../links.js';
import { field, pictureField } from './fields.js';

/** `changed` gives the design's changes for a change of this prize, as the design is by then. */
export function renderPrize(
  editor: Editor,
  prize: Prize,
  changed: (changes: Partial<Prize>) => Partial<Design>,
): unknown[] {
  const change = (changes: Partial<Prize>): void => editor.change(changed(changes));
  return [
    field('Message', prize.text, (text) => change({ text }), { type: 'lines' }),
    pictureField(editor, {
      name: 'picture',
      picture: prize.picture,
      longest: 720,
      take: (picture) => change({ picture }),
      remove: () => editor.replace(changed({ picture: '' }), 'The picture is removed.'),
    }),
    prize.picture
      ? field('What the picture shows', prize.description, (description) => change({ description }), {
          hint: 'For visitors who can’t see it.',
        })
      : nothing,
    field('Link', prize.link, (link) => change({ link }), {
      problem: linkProblem(prize.link),
      hint: 'A web or mail address, if you like.',
    }),
    prize.link ? field('The link’s words', prize.linkText, (linkText) => change({ linkText })) : nothing,
  ];
}
