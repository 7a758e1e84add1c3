// Every token, from where it is declared: its default from the module, and the rest from its JSDoc.
import { existsSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { games } from '../build/folders.js';

/** `@token <group> <kind>`, and for one with no fixed default, a value that stands for it in design tools. */
const COMMENT = /^\/\*\* (?<description>.*) @token (?<group>\w+) (?<kind>\w+)(?: (?<standIn>.+))? \*\/$/;

async function declaredIn(module, owner) {
  const path = `src/${module}.ts`;
  const defaults = Object.assign(
    {},
    ...Object.entries(await import(`../../lib/${module}.js`)).flatMap(([name, table]) =>
      /tokens$/i.test(name) ? table : [],
    ),
  );
  const tokens = [];
  (function visit(node) {
    if (!ts.isPropertyAssignment(node)) return ts.forEachChild(node, visit);
    const name = node.name.text;
    const comment = COMMENT.exec(ts.getJSDocCommentsAndTags(node)[0]?.getText() ?? '');
    if (!comment)
      throw new Error(`${path}: the token ${name} needs a JSDoc line that ends in "@token <group> <kind>".`);
    tokens.push({ name, usual: defaults[name], owner, ...comment.groups });
  })(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true));
  return tokens;
}

const own = games().filter(({ home }) => existsSync(`src/${home}/tokens.ts`));
const declared = await Promise.all([
  declaredIn('theme/tokens'),
  declaredIn('theme/confetti', 'games'),
  ...own.map(({ home, tag }) => declaredIn(`${home}/tokens`, tag)),
]);
const groups = [...new Set(declared.flat().map(({ group }) => group))];

/** In their groups. `owner` is a tag, or `games`, or absent for a token that any element may use. */
export const TOKENS = groups.flatMap((group) => declared.flat().filter((token) => token.group === group));

/** Those that an element has a use for, as its manifest lists them. */
export function cssPropertiesOf(tag, { styles }) {
  const isGame = games().some((game) => game.tag === tag);
  // What only declares a token is no use of it.
  const css = styles
    .flat(Infinity)
    .join('')
    .replace(/--_([\w-]+):var\(--game-\1,[^;}]*/g, '');
  const uses = ({ name, kind, owner }) => {
    if (owner === 'games' || kind === 'sound') return isGame;
    return owner ? owner === tag : new RegExp(String.raw`var\(--_${name}[,)]`).test(css);
  };
  return TOKENS.filter(uses).map(({ name, description }) => ({ name: `--game-${name}`, description }));
}
