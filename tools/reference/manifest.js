// Writes custom-elements.json from the source's JSDoc and option tables, and the editors' data from that.
import { writeFileSync } from 'node:fs';
import ts from 'typescript';
import * as kit from '../../lib/playtag.js';
import { gameSettings } from '../../lib/shell/game/game-settings.js';
import { attributeOf } from '../../lib/shell/element/settings.js';
import { elements as entries, games } from '../build/folders.js';
import { editorData } from './editor-data.js';
import { cssPropertiesOf } from './tokens.js';

const profiles = Object.fromEntries(
  await Promise.all(games().map(async ({ tag, home }) => [tag, (await import(`../../lib/${home}/about.js`)).profile])),
);

const program = ts.createProgram(['src/playtag.ts'], {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  strict: true,
  types: [],
});
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile('src/playtag.ts')));

const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');
const oneLine = (comment) => (ts.getTextOfJSDocComment(comment) ?? '').replace(/\s+/g, ' ');
const symbolOf = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

function descriptionOf({ declarations = [] }) {
  const comments = declarations.filter(isOurs).flatMap((node) => ts.getJSDocCommentsAndTags(node).filter(ts.isJSDoc));
  return comments.map(({ comment }) => oneLine(comment)).find(Boolean);
}

/** What an element is made of, whose JSDoc tags are its own too: the features that it calls for, and its base classes. */
function ingredientsOf(symbol, type) {
  const called = [];
  (function visit(node) {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression))
      called.push(symbolOf(checker.getSymbolAtLocation(node.expression)));
    ts.forEachChild(node, visit);
  })(symbol.valueDeclaration.initializer ?? symbol.valueDeclaration.name);
  const classes = type.getProperties().flatMap(({ valueDeclaration }) => valueDeclaration?.parent ?? []);
  const nodes = [symbol, ...called].map(({ valueDeclaration }) => valueDeclaration);
  return [...new Set([...nodes, ...classes.filter(ts.isClassDeclaration)])].filter(isOurs);
}

function tagged(nodes, tagName) {
  const tags = nodes.flatMap((node) => ts.getJSDocTags(node)).filter((tag) => tag.tagName.text === tagName);
  return tags.map(({ comment }) => {
    const [, name, description] = /^(\S+) - (.*)/.exec(oneLine(comment));
    return { name, description };
  });
}

/** Defaults and ranges are not repeated in the JSDoc: they come from the options. */
function memberOf(property, option) {
  const { name, flags } = property;
  const description = descriptionOf(property);
  if (flags & ts.SymbolFlags.Method) return { kind: 'method', name, description };
  const text = checker.typeToString(checker.getTypeOfSymbol(property), undefined, ts.TypeFormatFlags.NoTruncation);
  const field = { kind: 'field', name, description, type: { text } };
  return option ? { ...field, default: JSON.stringify(option.fallback) } : { ...field, readonly: true };
}

/** What a game accepts, because others of its kind need it, and has no use for. */
function idleIn(profile) {
  if (!profile) return [];
  const { options, cards } = profile;
  return [
    // Only a game that follows the beat has a tempo among its rules' options.
    'bpm' in options ? [] : ['bpm', 'beatOffset'],
    cards && !cards.inGrid ? ['columns', '--game-card-ratio'] : [],
    cards?.backs === 'unused' ? ['matchLang'] : [],
  ].flat();
}

function describe({ tag, className }) {
  const { settings } = kit[className];
  const idle = idleIn(profiles[tag]);
  const isOffered = ({ name }) => !idle.includes(name);
  const symbol = symbolOf(exported.find(({ name }) => name === className));
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  // An element's own attributes come before those that all share.
  const order = Object.keys(settings).sort((one, other) => (one in gameSettings) - (other in gameSettings));
  const members = type
    .getProperties()
    .filter((property) => /^[a-z]/.test(property.name) && descriptionOf(property))
    .filter((property) => !(ts.getCombinedModifierFlags(property.declarations[0]) & ts.ModifierFlags.Protected))
    .map((property) => memberOf(property, settings[property.name]))
    .sort((one, other) => order.indexOf(one.name) - order.indexOf(other.name));
  const undescribed = order.filter((name) => !members.some((member) => member.name === name));
  if (undescribed.length) throw new Error(`<${tag}>: the type of its options has no JSDoc for ${undescribed}.`);
  const attributes = members
    .filter(isOffered)
    .filter(({ name }) => settings[name] && settings[name].kind !== 'data')
    .map(({ kind: _kind, name, ...rest }) => ({
      name: attributeOf(name),
      fieldName: name,
      ...rest,
      allowed: settings[name].kind === 'flag' ? '' : settings[name].allowed,
    }));
  const ingredients = ingredientsOf(symbol, type);
  return {
    kind: 'class',
    name: className,
    tagName: tag,
    customElement: true,
    description: descriptionOf(symbol),
    superclass: { name: 'LitElement', package: 'lit' },
    members: members.filter(isOffered),
    attributes,
    events: tagged(ingredients, 'fires'),
    slots: tagged(ingredients, 'slot'),
    cssParts: tagged(ingredients, 'csspart'),
    cssProperties: cssPropertiesOf(tag, kit[className]).filter(isOffered),
  };
}

const elements = entries().map(describe);

const manifest = {
  schemaVersion: '1.0.0',
  modules: elements.map((element) => {
    const path = `lib/${element.tagName}.js`;
    const declaration = { name: element.name, module: path };
    const exports = [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ];
    return { kind: 'javascript-module', path, declarations: [element], exports };
  }),
};

for (const [file, content] of Object.entries({ 'custom-elements.json': manifest, ...editorData(elements) }))
  writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`);
