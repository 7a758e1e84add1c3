// Bundles lib/ (the TypeScript compiler's output) into dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from './tools/minify.js';

const ENTRIES = ['simon-board', 'memory-grid', 'clicky-deck', 'reflex-pad', 'game-leaderboard', 'playtag'];

const languages = readdirSync('src/locales')
  .filter((file) => /^\w\w\.ts$/.test(file) && file !== 'en.ts')
  .map((file) => file.slice(0, 2));

/** What loads on demand: the file in dist/parts/, and its module. All entries share these files. */
const PARTS = {
  'deck-file': 'decks/file',
  gems: 'decks/gems',
  turns: 'games/memory/turns',
  'beat-mode': 'games/reflex/beat',
  media: 'cards/media',
  ornaments: 'theme/ornaments',
  'saved-game': 'shell/saved-game',
  table: 'decks/table',
  h5p: 'decks/h5p',
  music: 'sound/soundtrack',
  carol: 'sound/tunes/carol',
  chiptune: 'sound/tunes/chiptune',
  'find-beat': 'sound/find-beat',
  detector: 'sound/detector',
  challenge: 'leaderboard/challenge',
  ...Object.fromEntries(languages.map((language) => [`lang-${language}`, `locales/${language}`])),
};

const BANNER = '/*! Playtag: MIT. Lit: Copyright 2017 Google LLC, BSD-3-Clause. See LICENSES.txt */';

/** Leaves each `import()` pointing at its part, so that no entry is split and one request shows a game. */
function partsAt(folder) {
  return {
    name: 'parts',
    resolveDynamicImport(specifier, importer) {
      const path = resolve(dirname(importer), specifier);
      const name = Object.keys(PARTS).find((part) => resolve(`lib/${PARTS[part]}.js`) === path);
      if (!name) this.error(`${specifier} is imported on demand, but is not listed in PARTS.`);
      return { id: `${folder}/${name}.js`, external: 'absolute' };
    },
  };
}

function bundle(input, output, { plugins = [], preamble, shortenNames }) {
  return {
    input: `lib/${input}.js`,
    output,
    makeAbsoluteExternalsRelative: false,
    plugins: [
      ...plugins,
      nodeResolve({ browser: true }),
      commonjs({ include: /node_modules/ }),
      minify({ preamble, shortenNames, whole: output.format === 'iife' }),
    ],
  };
}

/** The style sheet, and the licences of every package whose code is in the standalone script. */
const companions = {
  name: 'companions',
  generateBundle(_options, files) {
    const folders = Object.values(files)
      .flatMap((file) => file.moduleIds ?? [])
      .flatMap((id) => /^\0?(.*node_modules\/(@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
    const licences = [...new Set(folders)].sort().map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
    });
    const source = [`playtag\n\n${readFileSync('LICENSE', 'utf8')}`, ...licences].join('\n----------\n\n');
    this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source });
    this.emitFile({ type: 'asset', fileName: 'playtag.css', source: readFileSync('src/playtag.css') });
  },
};

export default [
  ...ENTRIES.map((name) =>
    bundle(name, { file: `dist/${name}.js` }, { plugins: [partsAt('./parts')], preamble: BANNER, shortenNames: true }),
  ),
  ...Object.entries(PARTS).map(([name, input]) =>
    bundle(input, { file: `dist/parts/${name}.js` }, { plugins: [partsAt('.')] }),
  ),
  bundle(
    'playtag',
    { file: 'dist/playtag.standalone.js', format: 'iife', name: 'Playtag', inlineDynamicImports: true },
    { plugins: [companions], preamble: BANNER },
  ),
];
