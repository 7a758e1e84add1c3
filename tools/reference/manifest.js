// Writes custom-elements.json from the source's JSDoc, and VS Code's HTML data from that.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import * as kit from '../../lib/playtag.js';

const LISTS = ['members', 'attributes', 'events', 'slots', 'cssParts', 'cssProperties'];

const sources = readdirSync('src', { recursive: true }).filter((file) => /(element|card-game)\.ts$/.test(file));
const modules = sources.map((file) =>
  ts.createSourceFile(`src/${file}`, readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.ES2022, true),
);
const classes = create({ modules }).modules.flatMap(({ declarations }) =>
  declarations.filter(({ kind }) => kind === 'class'),
);

/** A class's own entries first, then those of its base classes. */
function inherited(declaration, list) {
  if (!declaration) return [];
  const base = classes.find(({ name }) => name === declaration.superclass?.name);
  const own = (declaration[list] ?? []).filter((entry) => !entry.inheritedFrom);
  return [...own, ...inherited(base, list).filter((entry) => !own.some(({ name }) => name === entry.name))];
}

const isPublic = ({ name, description, privacy = 'public' }) =>
  description && privacy === 'public' && !name.startsWith('#');
const oneLine = (text) => text.replace(/\s+/g, ' ');

/** Defaults are not repeated in the JSDoc: they come from the declared options. */
function describe(declaration) {
  const { name, tagName, description } = declaration;
  const { settings } = kit[name];
  const complete = (entry) => {
    const option = settings[entry.fieldName ?? entry.name];
    return {
      ...entry,
      description: oneLine(entry.description),
      ...(option && { default: JSON.stringify(option.fallback) }),
    };
  };
  const lists = LISTS.map((list) => [list, inherited(declaration, list).filter(isPublic)]).map(([list, entries]) => [
    list,
    entries.map((entry) => (['members', 'attributes'].includes(list) ? complete(entry) : entry)),
  ]);
  const superclass = { name: 'LitElement', package: 'lit' };
  return {
    kind: 'class',
    name,
    tagName,
    customElement: true,
    description: oneLine(description),
    superclass,
    ...Object.fromEntries(lists),
  };
}

const ORDER = ['simon-board', 'memory-grid', 'clicky-deck', 'reflex-pad', 'game-leaderboard'];
const elements = ORDER.map((tag) => describe(classes.find(({ tagName }) => tagName === tag)));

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

const tags = elements.map((element) => ({
  name: element.tagName,
  description: element.description,
  attributes: element.attributes.map(({ name, description, fieldName }) => {
    const { kind, keywords } = kit[element.name].settings[fieldName];
    return {
      name,
      description,
      values: keywords?.map((keyword) => ({ name: keyword })),
      valueSet: kind === 'flag' ? 'v' : undefined,
    };
  }),
}));

writeFileSync('custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
writeFileSync('vscode.html-custom-data.json', `${JSON.stringify({ version: 1.1, tags }, null, 2)}\n`);
