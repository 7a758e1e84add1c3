// What the kit has, as its folders say.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

const modulesIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.slice(0, -'.ts'.length));

export const capitalised = (name) => name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

/** Each module at the top of src/ can be imported from the package. */
export const entries = () => modulesIn('src');

/** An element's entry is named after its tag. It imports a game's rules, or an element, from its `home`. Games come first. */
export function elements() {
  const found = entries()
    .filter((name) => name.includes('-'))
    .map((tag) => {
      const source = readFileSync(`src/${tag}.ts`, 'utf8');
      const [, home, folder] = /'\.\/(games\/(\w+)|\w+)\/(rules|element)\.js'/.exec(source) ?? [];
      if (!home) throw new Error(`src/${tag}.ts has to import ./games/<name>/rules.js, where the name is one word.`);
      return { tag, className: capitalised(tag), home, folder, hasCards: /\bcards(With)?\(/.test(source) };
    });
  return [...found.filter(({ folder }) => folder), ...found.filter(({ folder }) => !folder)];
}

export const games = () => elements().filter(({ folder }) => folder);

export const cardGames = () => games().filter(({ hasCards }) => hasCards);

/** Each folder of src/site/ with a main.ts is a script of the site. */
export const siteScripts = () => readdirSync('src/site').filter((name) => existsSync(`src/site/${name}/main.ts`));

/** The languages besides English. */
export const languages = () =>
  modulesIn('src/locales').filter((name) => /^(?!en$)[a-z]{2}(-[A-Z][a-z]{3})?$/.test(name));

/** Each language makes the standalone script larger, so any other is a script of its own. */
export const IN_STANDALONE = ['ar', 'de', 'es', 'fr', 'he', 'it', 'ja', 'nl', 'pl', 'pt', 'zh'];

/** Each `part(() => import(…))` in a module: where it stands, its source, and its file in dist/parts/. */
export function partsNamedIn(code, path) {
  return [...code.matchAll(/\bpart\(\s*\(\)\s*=>\s*import\('(.+?)\.js'\),?\s*\)/g)].map(
    ({ 0: call, 1: name, index }) => {
      const source = resolve(dirname(path), `${name}.ts`);
      const isLanguage = basename(dirname(source)) === 'locales';
      const file = isLanguage ? `lang-${basename(name)}.all.js` : `${basename(name)}.js`;
      return { source, file, start: index, end: index + call.length };
    },
  );
}

/** All that the kit loads on demand. The builder's own bundle has its own. */
export function parts() {
  const named = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/^(builder|internal)\b/.test(file))
    .flatMap((file) => partsNamedIn(readFileSync(`src/${file}`, 'utf8'), `src/${file}`));
  const byFile = new Map(named.map((part) => [part.file, part]));
  const clash = named.find(({ file, source }) => byFile.get(file).source !== source);
  if (clash) throw new Error(`Two parts would be called ${clash.file}. Rename ${clash.source}.`);
  // A card game waits for its language together with its deck, so it gets no other element's texts.
  const forCardGames = languages().map((name) => ({
    source: resolve(`src/generated/card-texts/${name}.ts`),
    file: `lang-${name}.js`,
  }));
  return [...byFile.values(), ...forCardGames];
}
