// An ESLint rule that holds scripts and styles to the oldest supported browsers, by MDN's compatibility data.
import { createRequire } from 'node:module';
import { FLOOR } from '../build/floor.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A browser without one of these is only a little less polished. The plain `user-select` has its prefix beside it. */
const HARMLESS = [
  'font-family',
  'text-wrap',
  'scrollbar-width',
  'scrollbar-color',
  'user-select',
  'cursor',
  'resize',
  'forced-color-adjust',
  'overscroll-behavior',
  'print-color-adjust',
  '-webkit-scrollbar',
];

const numberOf = (version) => parseFloat(String(version).replace('≤', ''));

/** The first browser at the floor that lacks a feature. */
function lackedBy(feature) {
  const support = feature?.__compat?.support;
  return Object.entries(support ? FLOOR : {})
    .find(([name, floor]) =>
      [support[name.replace('ios_saf', 'safari_ios')] ?? []]
        .flat()
        .every(
          ({ version_added: added, version_removed: removed, prefix, flags, alternative_name: otherName }) =>
            prefix ||
            flags ||
            otherName ||
            !(numberOf(added) <= numberOf(floor)) ||
            numberOf(removed) <= numberOf(floor),
        ),
    )
    ?.join(' ');
}

function* featuresOfStyles(source) {
  const text = source.replace(/\/\*.*?\*\//gs, '');
  for (const [, name, value] of text.matchAll(/[{;]\s*([a-z][\w-]*):([^;{}]*)(?=[;}])/g)) {
    if (HARMLESS.includes(name)) continue;
    yield [name, css.properties[name]];
    for (const word of value.match(/[a-z][\w-]*/g) ?? [])
      yield [`${name}: ${word}`, css.properties[name]?.[word]];
  }
  for (const [, name] of text.matchAll(/(?<![:\w-])([a-z][\w-]*)\(/g))
    yield [`${name}()`, css.types[name] ?? css.types.color[name]];
  for (const [, name] of text.matchAll(/:([a-z][\w-]*)(?=[^;{}]*{)/g))
    yield [`:${name}`, css.selectors[name]];
  for (const [, name] of text.matchAll(/@([a-z-]+)/g)) yield [`@${name}`, css['at-rules'][name]];
  for (const [, name] of text.matchAll(/\d([a-z]+)\b/g)) yield [name, css.types.length[name]];
  if (/\(\s*from\s/.test(text)) yield ['A relative colour', css.types.color.rgb.relative_syntax];
  if (/&|;[^{}]*{/.test(text.replace(/@import[^;]*;/g, ''))) yield ['Nesting', css.selectors.nesting];
}

export function faultsInStyles(source) {
  return [...featuresOfStyles(source)].flatMap(([name, feature]) =>
    lackedBy(feature) ? `${name} is not in ${lackedBy(feature)}.` : [],
  );
}

/** The names of a type and of all that it extends, as the data spells them. */
function lineageOf(type) {
  const parts = type.isUnionOrIntersection() ? type.types : ((type.target ?? type).getBaseTypes?.() ?? []);
  const name = type
    .getSymbol()
    ?.getName()
    .replace(/^Readonly|Constructor$/g, '');
  return [name, ...parts.flatMap(lineageOf)];
}

export const browserFloor = {
  create(context) {
    const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
    const isBuiltIn = (node) =>
      getSymbolAtLocation(node)?.declarations?.some((place) =>
        program.isSourceFileDefaultLibrary(place.getSourceFile()),
      );
    const check = (node, name, features) => {
      const browser = lackedBy(features.find((feature) => feature?.__compat));
      if (browser) context.report({ node, message: `${name} is not in ${browser}.` });
    };
    const checkGlobal = ({ callee }) => {
      const { name } = callee;
      if (name && isBuiltIn(callee))
        check(callee, name, [api[name]?.[name], api[name], api.Window[name], javascript.builtins[name]]);
    };
    return {
      CallExpression: checkGlobal,
      NewExpression: checkGlobal,
      MemberExpression({ object, property, computed }) {
        if (computed || !isBuiltIn(property)) return;
        const { name } = property;
        const owners = [
          object.name,
          ...lineageOf(
            program.getTypeChecker().getApparentType(getTypeAtLocation(object).getNonNullableType()),
          ),
        ];
        const ofOwner = (owner) => [
          api[owner]?.[name],
          api[owner]?.[`${name}_static`],
          javascript.builtins[owner]?.[name],
          javascript.builtins.Intl[owner]?.[name],
        ];
        check(property, name, owners.flatMap(ofOwner));
      },
      'TaggedTemplateExpression[tag.name="css"]'(node) {
        for (const message of faultsInStyles(context.sourceCode.getText(node.quasi)))
          context.report({ node, message });
      },
    };
  },
};
