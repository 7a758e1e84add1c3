// Every bundle. The lists of elements, parts and languages come from the folders, so a new one needs no line here.
import { readFileSync } from 'node:fs';
import { elements, games, IN_STANDALONE, languages, parts, siteScripts } from './tools/build/folders.js';
import { INNER_NAMES } from './tools/build/inner-names.js';
import { likeWithLike } from './tools/build/like-with-like.js';
import { languageList, writeLists } from './tools/build/lists.js';
import { partsIn } from './tools/build/parts.js';
import { bundle, classicScript } from './tools/build/shapes.js';
import { languageScript, licences, placeholderStyles } from './tools/build/standalone.js';

const BANNER = '/*! Playtag: MIT. Lit: Copyright 2017 Google LLC, BSD-3-Clause. See LICENSES.txt */\n';
/** Has Chromium compile a file while it downloads, on another thread. That is sooner than each function at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

writeLists();

/** Each is one whole file, so that one request shows a game and no other file imports it. */
const entries = [...elements().map(({ tag }) => tag), 'playtag', 'kit'].map((name) => {
  const isGame = games().some(({ tag }) => tag === name);
  const shortened = isGame || name === 'playtag' ? INNER_NAMES : undefined;
  return bundle(
    `src/${name}.ts`,
    { file: `dist/${name}.js`, banner: COMPILE_HINT + BANNER, shortened },
    partsIn('./parts/', languageList('entry'), isGame && likeWithLike),
  );
});

const autoloader = bundle('src/autoloader/autoloader.ts', { file: 'dist/autoloader.js' });

/** What loads on demand. All entries share these files, and each has its own copy of what it imports. */
const onDemand = parts().map(({ source, file }) =>
  bundle(
    source,
    // Package linters tell a module by an `export` that begins a line, and would take Papa Parse for CommonJS.
    { file: `dist/parts/${file}`, banner: COMPILE_HINT, footer: '\nexport{};' },
    // Importing `css` must not bring the rest of Lit into a part.
    { ...partsIn('../parts/'), treeshake: { moduleSideEffects: false } },
  ),
);

/** The whole kit for a page on disk, and a script for each language that is not inside it. */
const standalone = [
  classicScript('src/playtag.ts', { file: 'dist/playtag.standalone.js', name: 'Playtag', banner: BANNER }, [
    languageList('standalone'),
    licences('LICENSES.txt'),
    placeholderStyles('playtag.css'),
  ]),
  ...languages()
    .filter((name) => !IN_STANDALONE.includes(name))
    .map((name) => classicScript(name, { file: `dist/languages/${name}.js` }, [languageScript(name)])),
];

const site = [
  bundle({ builder: 'src/builder/app.ts' }, { dir: 'site/scripts' }),
  // Each is built by itself, so that no page waits for a chunk that it shares with another.
  ...siteScripts().map((name) =>
    bundle(
      { [name]: `src/site/${name}/main.ts` },
      { dir: 'site/scripts/', chunkFileNames: `${name}/[name]-[hash].js` },
    ),
  ),
  bundle('src/player/pages/play.ts', { file: 'site/scripts/play.js' }),
  // The themes' colours must not bring Lit along.
  ...Object.entries({ activities: 'src/player/activities/page.ts', published: 'src/publishing/page/main.ts' }).map(
    ([name, source]) =>
      bundle(source, { file: `site/scripts/${name}.js` }, { treeshake: { moduleSideEffects: false } }),
  ),
  bundle('src/player/pages/replay.ts', { file: 'site/scripts/replay.js' }),
  bundle('src/admin/app.ts', { file: 'site/scripts/admin.js' }),
  bundle('src/player/pages/preview.ts', { file: 'site/scripts/preview.js' }),
  classicScript('src/player/pages/file.ts', { file: 'site/scripts/file.js' }),
];

/** It has the rules inside, so that it and the elements cannot disagree. Its own packages stay outside. */
const { dependencies } = JSON.parse(readFileSync('server/package.json', 'utf8'));
const server = bundle(
  ['server/src/main.ts', 'server/src/server.ts'],
  { dir: 'server/dist', chunkFileNames: 'parts/[name].js', minify: false },
  { external: [/^node:/, ...Object.keys(dependencies).map((name) => new RegExp(`^${name}($|/)`))] },
);

export default [...entries, autoloader, ...onDemand, ...standalone, ...site, server];
