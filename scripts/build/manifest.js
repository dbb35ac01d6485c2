import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { readFileSync } from 'node:fs';
import { TAGS } from './elements.js';
import { KEYWORDS } from './keywords.js';

const SOURCES = [
  'shell/game-element',
  'shell/solo-element',
  ...TAGS.map((tag) => `components/${tag}/element`),
];

export function elementsIn({ modules }) {
  return modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
}

/** The words that an attribute takes, if it takes no other text. */
export function keywordsOf({ type }) {
  const alternatives = type.text.split(' | ').filter((text) => text !== 'undefined');
  return alternatives.every((text) => text.startsWith("'"))
    ? alternatives.map((text) => text.slice(1, -1))
    : undefined;
}

/** A type's name means nothing to a reader of the manifest, so it gives way to its words. */
function spellOutType(item) {
  if (item.kind === 'method') return;
  if (!item.type) throw new Error(`The property ${item.name} needs a type annotation.`);
  const [name] = /^\w*/.exec(item.type.text);
  if (!KEYWORDS[name]) return;
  item.type = { text: item.type.text.replace(name, KEYWORDS[name].map((word) => `'${word}'`).join(' | ')) };
}

/** The custom-elements manifest, with only what is public. */
export function createManifest() {
  const modules = SOURCES.map((name) =>
    // The manifest names the built file, so the kind of text has to be given.
    ts.createSourceFile(
      `dist/lib/${name}.js`,
      readFileSync(`src/${name}.ts`, 'utf8'),
      ts.ScriptTarget.ES2015,
      true,
      ts.ScriptKind.TS,
    ),
  );
  const manifest = create({ modules, plugins: litPlugin() });
  const declarations = manifest.modules.flatMap((module) => module.declarations);
  const basesOf = ({ superclass }) => {
    const base = declarations.find(({ name }) => name === superclass.name);
    return base ? [base, ...basesOf(base)] : [];
  };
  const ownOf = (declaration, list) =>
    (declaration[list] ?? []).filter(({ inheritedFrom }) => !inheritedFrom);
  for (const element of elementsIn(manifest)) {
    element.members = element.members.filter(({ name, description }) => description && !name.startsWith('#'));
    [...element.members, ...element.attributes].forEach(spellOutType);
    const bases = basesOf(element);
    // The analyzer passes members and events down from a base class, but not these.
    for (const list of bases.length ? ['slots', 'cssParts', 'cssProperties'] : [])
      element[list] = [
        ...ownOf(element, list),
        ...bases.flatMap((base) =>
          ownOf(base, list).map((item) => ({ ...item, inheritedFrom: { name: base.name } })),
        ),
      ];
  }
  return manifest;
}
