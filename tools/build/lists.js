// Writes every list of elements, games and languages from the folders: src/generated/, which git does not track.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { capitalised, cardGames, elements, games, IN_STANDALONE, languages } from './folders.js';

/** A file that is right already keeps its date, so that no watcher stirs. */
function write(path, text) {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

/** Only another bundler needs each import written out. */
const addressed = (ending) => `import { part } from '../core/part.js';

export const TRANSLATIONS = Object.fromEntries(
  '${languages().join(' ')}'.split(' ').map((name) => [name, part(\`./parts/lang-\${name}${ending}\`)]),
);`;

/** Rollup leaves out the texts that this does not name. */
function cardTexts(language) {
  const owners = ['shared', ...cardGames().map(({ tag }) => tag)];
  return `import texts from '../../locales/${language}.js';

export default { ${owners.map((owner) => `'${owner}': texts['${owner}']`).join(', ')} };`;
}

function sources() {
  const each = (list, line) => list.map(line).join('\n');
  const fromGames = (what, file) =>
    each(games(), ({ folder }) => `import { ${what} as ${folder} } from '../games/${folder}/${file}.js';`);
  const byTag = each(games(), ({ tag, folder }) => `  '${tag}': ${folder},`);
  const loaders = (names) => each(names, (name) => `  '${name}': part(() => import('../locales/${name}.js')),`);
  const stats = games().map(({ folder }) => `${capitalised(folder)}Stats`);
  const folders = games().map(({ folder }) => folder);
  const ranked = games().filter(({ home }) => existsSync(`src/${home}/fair-play.ts`));
  return {
    elements: each(elements(), ({ tag, className }) => `export { ${className} } from '../${tag}.js';`),

    tags: `export const TAGS: readonly string[] = ${JSON.stringify(elements().map(({ tag }) => tag))};`,

    rules: `import type { Rules } from '../core/rules.js';
${fromGames('rules', 'rules')}

export const RULES: readonly Rules[] = [${folders.join(', ')}];`,

    players: `import type { Player } from '../shell/game/player.js';
${fromGames('player', 'player')}

export const PLAYERS: Record<string, Player<never> | undefined> = {
${byTag}
};`,

    profiles: `${fromGames('profile', 'about')}

export const PROFILES = {
${byTag}
};`,

    'fair-play': `import type { FairPlay } from '../games/fair-play.js';
${each(ranked, ({ folder }) => `import { fairPlay as ${folder} } from '../games/${folder}/fair-play.js';`)}

export const FAIR_PLAY: Record<string, FairPlay | undefined> = {
${each(ranked, ({ tag, folder }) => `  '${tag}': ${folder},`)}
};`,

    listings: `import type { Listing } from '../games/about.js';
${fromGames('listing', 'about')}

export const LISTINGS: Record<string, Listing> = {
${byTag}
};`,

    stats: `${each(folders, (folder, index) => `import type { ${stats[index]} } from '../games/${folder}/rules.js';`)}

export type { ${stats.join(', ')} };
export type GameStats = ${stats.join(' | ')};`,

    texts: `${each(elements(), ({ className, home }) => `import type { texts as ${className} } from '../${home}/texts.js';`)}

export type ElementTexts = ${elements()
      .map(({ className }) => `typeof ${className}`)
      .join(' | ')};`,

    types: `import type * as kit from './elements.js';

export interface Elements {
${each(elements(), ({ tag, className }) => `  '${tag}': InstanceType<typeof kit.${className}>;`)}
}`,

    languages: `import { part } from '../core/part.js';
import type { Loaders } from '../locales/messages.js';

export const TRANSLATIONS: Loaders = {
${loaders(languages())}
};`,

    'language-tags': `export const TRANSLATED: readonly string[] = ${JSON.stringify(languages())};
export const IN_STANDALONE: readonly string[] = ${JSON.stringify(IN_STANDALONE)};`,

    'entry-languages': addressed('.all.js'),
    'card-languages': addressed('.js'),

    ...Object.fromEntries(languages().map((name) => [`card-texts/${name}`, cardTexts(name)])),

    // The standalone script can load nothing, so it has these inside.
    'standalone-languages': `import { part } from '../core/part.js';
import { sharedLoaders } from '../locales/standalone.js';

export const TRANSLATIONS = Object.assign(sharedLoaders(), {
${loaders(IN_STANDALONE)}
});`,
  };
}

/** A plugin that gives a bundle the `entry` or `standalone` list of languages. A card game's entry gets the `card` one. */
export function languageList(kind) {
  let list;
  return {
    name: 'language-list',
    buildStart({ input }) {
      list = cardGames().some(({ tag }) => input.includes(`src/${tag}.ts`)) ? 'card' : kind;
    },
    resolveId: (id) => (id.endsWith('generated/languages.js') ? resolve(`src/generated/${list}-languages.ts`) : null),
  };
}

export function writeLists() {
  mkdirSync('src/generated/card-texts', { recursive: true });
  for (const [name, source] of Object.entries(sources()))
    write(`src/generated/${name}.ts`, `// Written by the build, from the folders.\n${source}\n`);
}
