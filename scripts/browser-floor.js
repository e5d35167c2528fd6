// What the oldest supported browsers lack, by MDN's data, and the lint rules that refuse it.
import { createRequire } from 'node:module';
import ts from 'typescript';
import { OLDEST_BROWSERS } from './browsers.js';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data');

const { safari, ios, chrome, firefox } = OLDEST_BROWSERS;
const FLOOR = /** @type {const} */ ([
  ['safari', safari],
  ['safari_ios', ios],
  ['chrome', chrome],
  ['firefox', firefox],
]);

/**
 * Whether one of the oldest browsers lacks a feature. A prefix will do, since the build adds it.
 * @param {Feature | undefined} feature
 */
export function isTooNew(feature) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return FLOOR.some(([browser, oldest]) => {
    const reached = (/** @type {string | false | undefined} */ version) =>
      version && Number(version.replace('≤', '')) <= Number(oldest);
    return ![support[browser] ?? []]
      .flat()
      .some((one) => !one.flags && reached(one.version_added) && !reached(one.version_removed));
  });
}

/** @param {string} name a global, such as `Array` or `Document` */
const globalNamed = (name) =>
  MDN.javascript.builtins?.[name.replace(/^Readonly|Constructor$/, '')] ?? MDN.api[name];

/**
 * @param {ts.Type} type
 * @returns {string[]} the names of the type, of its alternatives and of all that it extends
 */
function lineageOf(type) {
  const related = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name ?? '', ...related.flatMap(lineageOf)];
}

/**
 * MDN's entries for what an identifier stands for, if that is part of the platform.
 * @param {ts.Node} node
 * @param {ts.Program} program
 */
function featuresOf(node, program) {
  const checker = program.getTypeChecker();
  const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
  const [name, { parent }] = [node.getText(), node];
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    const constructor = ts.isNewExpression(parent) ? globalNamed(name)?.[name] : undefined;
    return [globalNamed(name), MDN.api.Window?.[name], constructor];
  }
  const owner = parent.expression;
  const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
  const declaredIn = ts.isInterfaceDeclaration(declaration.parent)
    ? declaration.parent.name.text
    : '';
  const statics = globalNamed(owner.getText());
  return [
    statics?.[`${name}_static`] ?? statics?.[name],
    ...[declaredIn, ...lineageOf(type)].map((one) => globalNamed(one)?.[name]),
  ];
}

/** A browser that ignores these loses only polish, or has no such mode to adjust for. */
const HARMLESS = [
  'cursor',
  'forced-color-adjust',
  'overscroll-behavior',
  'text-size-adjust',
  'text-wrap',
  'user-select',
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
];

const { properties, selectors, types, 'at-rules': atRules } = MDN.css;
const FUNCTIONS = [types, types?.color, types?.gradient, types?.image, types?.['easing-function']];
/** MDN files these units by family. */
const UNIT_FAMILIES = /** @type {const} */ ([
  [/^cq/, 'container_query_length_units'],
  [/^[dsl]v/, 'viewport_percentage_units_dynamic'],
]);

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(name: string) => Feature | undefined} lookUp
 */
const newIn = (text, pattern, lookUp) =>
  [...text.matchAll(pattern)].map(([, name = '']) => name).filter((name) => isTooNew(lookUp(name)));

/**
 * @param {import('postcss').Node} node
 * @returns {boolean}
 */
const isUnderSupports = ({ parent }) =>
  !!parent && (('name' in parent && parent.name === 'supports') || isUnderSupports(parent));

/** @param {import('postcss').ChildNode} node */
function lackingIn(node) {
  // A fallback on the line before would not do, since the minifier drops some of them.
  if (isUnderSupports(node)) return [];
  if (node.type === 'atrule') return isTooNew(atRules?.[node.name]) ? [`@${node.name}`] : [];
  if (node.type === 'rule') {
    const nested = node.parent?.type === 'rule' ? ['nesting'] : [];
    return [...nested, ...newIn(node.selector, /:([a-z][a-z-]*)/g, (name) => selectors?.[name])];
  }
  if (node.type !== 'decl' || HARMLESS.includes(node.prop)) return [];
  const { prop, value } = node;
  return [
    ...(isTooNew(properties?.[prop]) ? [prop] : []),
    ...newIn(value, /([a-z-]+)/g, (word) => properties?.[prop]?.[word]),
    ...newIn(value, /([a-z-]+)\(/g, (name) => FUNCTIONS.find((kind) => kind?.[name])?.[name]),
    ...newIn(value, /\d([a-z]+)\b/g, (unit) => {
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
      return types?.length?.[family ?? unit];
    }),
  ];
}

/** @param {string} name */
const lacks = (name) => `Safari ${safari}, Chrome ${chrome} or Firefox ${firefox} lacks "${name}".`;

/** @type {import('eslint').Rule.RuleModule} */
const functions = {
  create: (context) => ({
    Identifier(node) {
      const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices;
      const typed = esTreeNodeToTSNodeMap.get(node);
      if (!typed || !featuresOf(typed, program).some(isTooNew)) return;
      context.report({ node, message: `${lacks(node.name)} Do without it.` });
    },
  }),
};

/** @type {import('eslint').Rule.RuleModule} */
const css = {
  create: (context) => ({
    Program() {
      /** @type {{ sourceAst?: import('postcss').Root }} */
      const { sourceAst } = context.sourceCode.parserServices.getStyleContext();
      sourceAst?.walk((node) => {
        for (const name of lackingIn(node)) {
          context.report({
            loc: { line: node.source?.start?.line ?? 1, column: 0 },
            message: `${lacks(name)} Do without it, or put it under @supports.`,
          });
        }
      });
    },
  }),
};

/** @type {import('eslint').ESLint.Plugin} */
export const floor = {
  rules: { functions, css },
  processors: {
    /** Lets a stylesheet be linted as a component that has nothing but a style. */
    stylesheet: {
      preprocess: (text) => [{ text: `<style>${text}</style>`, filename: 'style.svelte' }],
      postprocess: (messages) => messages.flat(),
    },
  },
};
