// docs/reference.md, from the custom-elements manifest. `npm run docs` writes it, and a test keeps it current.
import { elementsIn, keywordsOf } from './manifest.js';

const code = (text) => `\`${text}\``;

function table(title, columns, rows) {
  if (!rows.length) return '';
  const line = (cells) =>
    `| ${cells.map((cell) => (cell ?? '').replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |\n`;
  return `### ${title}\n\n${[columns, columns.map(() => '---'), ...rows].map(line).join('')}\n`;
}

/** It opens with the words that a property takes, unless its comment names them all. */
function meaningOf(field) {
  const words = keywordsOf(field)?.map(code) ?? [];
  const isComplete = words.every((word) => field.description.includes(word));
  return isComplete
    ? field.description
    : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}. ${field.description}`;
}

function section(title, element, isOwn) {
  const own = (items = []) => items.filter(isOwn);
  const members = own(element.members).filter(({ description }) => description);
  const described = (items) => own(items).map(({ name, description }) => [code(name), description]);
  return [
    `## ${title}\n\n`,
    table(
      'Attributes and properties',
      ['Attribute', 'Property', 'Meaning'],
      members
        .filter(({ kind }) => kind === 'field')
        .map((field) => [field.attribute && code(field.attribute), code(field.name), meaningOf(field)]),
    ),
    table(
      'Methods',
      ['Method', 'Does'],
      members
        .filter(({ kind }) => kind === 'method')
        .map(({ name, parameters = [], description }) => [
          code(`${name}(${parameters.map((one) => one.name).join(', ')})`),
          description,
        ]),
    ),
    table('Events', ['Event', 'When'], described(element.events)),
    table('Slots', ['Slot', 'When'], described(element.slots)),
    table('CSS variables', ['Variable', 'Sets'], described(element.cssProperties)),
    table('Parts', ['Part', 'Is'], described(element.cssParts)),
  ].join('');
}

export function referenceOf(manifest) {
  const elements = elementsIn(manifest);
  return [
    '# Element reference\n\nGenerated from the source by `npm run docs`. Events bubble and are composed. ',
    'Changing `seed`, `replay`, `rival` or an option of a game resets it. [Embedding](embedding.md) has the error codes.\n\n',
    section('Both games', elements[0], ({ inheritedFrom }) => inheritedFrom?.name === 'GameElement'),
    section(
      'Races and contests, in both games',
      elements[0],
      ({ inheritedFrom }) => inheritedFrom?.name === 'SoloElement',
    ),
    ...elements.map((element) =>
      section(code(`<${element.tagName}>`), element, ({ inheritedFrom }) => !inheritedFrom),
    ),
  ]
    .join('')
    .replace(/\n$/, '');
}
