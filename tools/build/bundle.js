// Bundles src/ into dist/.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { build, RolldownMagicString } from 'rolldown';
import { minifySync } from 'rolldown/utils';
import { elements, IN_STANDALONE, languages } from './folders.js';

const BANNER = '/*! Playtag: MIT. Lit: Copyright 2017 Google LLC, BSD-3-Clause. See LICENSES.txt */';
/** Has Chromium compile a file while it downloads, on another thread. That is sooner than each function at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const literals = minifyLiterals({ failOnError: true, options: { minifyOptions: { keepClosingSlash: true } } });
const minified = new Map();

/** Minifies `html` and `css` templates. Most modules are in several bundles, so each result is kept. */
const templates = {
  name: 'templates',
  transform: {
    filter: { id: /\.ts$/, code: /\b(html|css|svg)`/ },
    handler(code, id) {
      if (minified.get(id)?.code !== code) minified.set(id, { code, result: literals.transform.call(this, code, id) });
      return minified.get(id).result;
    },
  },
};

/** Writes one minified bundle with its source map, and returns its chunks. */
export async function bundle(input, output, { plugins = [], ...options } = {}) {
  const result = await build({
    input,
    plugins: [templates, ...plugins],
    transform: { target: 'es2022' },
    makeAbsoluteExternalsRelative: false,
    checks: { pluginTimings: false },
    ...options,
    output: { minify: true, sourcemap: true, comments: false, ...output },
  });
  return result.output;
}

function partFile(path) {
  return `${basename(dirname(path)) === 'locales' ? 'lang-' : ''}${basename(path, '.ts')}.js`;
}

/**
 * Each entry is one whole file, so that one request shows a game and no other file imports it. Each `import()` becomes
 * a file in dist/parts/ that all entries share.
 */
async function bundleModules() {
  const parts = new Map();
  const partsAt = (folder) => ({
    name: 'parts',
    resolveDynamicImport(specifier, importer) {
      const path = resolve(dirname(importer), specifier.replace(/\.js$/, '.ts'));
      const file = partFile(path);
      if ((parts.get(file) ?? path) !== path) this.error(`Two parts would be called ${file}. Rename ${path}.`);
      parts.set(file, path);
      return { id: `${folder}/${file}`, external: 'absolute' };
    },
  });

  await Promise.all(
    [...elements().map(({ tag }) => tag), 'playtag', 'kit'].map((name) =>
      bundle(
        `src/${name}.ts`,
        { file: `dist/${name}.js`, postBanner: `${COMPILE_HINT}\n${BANNER}` },
        { plugins: [partsAt('./parts')] },
      ),
    ),
  );
  // Importing `css` must not bring the rest of Lit into a part.
  const treeshake = { moduleSideEffects: false };
  // Package linters tell a module by an `export` that begins a line, and would take Papa Parse for CommonJS.
  const postFooter = 'export{};';
  // A part's own parts join the map during the loop.
  for (const [file, path] of parts)
    await bundle(
      path,
      { file: `dist/parts/${file}`, postBanner: COMPILE_HINT, postFooter },
      { plugins: [partsAt('.')], treeshake },
    );
}

function writeLicences(moduleIds) {
  const folders = moduleIds.flatMap((id) => /^(.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+)/.exec(id)?.[1] ?? []);
  const licences = [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split(/node_modules./).at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
  });
  const own = `playtag\n\n${readFileSync('LICENSE', 'utf8')}`;
  writeFileSync('dist/LICENSES.txt', [own, ...licences].join('\n----------\n\n'));
}

/**
 * The minifier writes tabs and line breaks raw inside strings, where a CMS would garble them, and `<!--`, which upsets an inline script. So here it runs as a
 * plugin, and they are escaped after it.
 */
const printable = [
  {
    name: 'minify',
    renderChunk: (code, { fileName }) => minifySync(fileName, code, { sourcemap: true, codegen: { asciiOnly: true } }),
  },
  {
    name: 'escape',
    renderChunk(code) {
      const text = new RolldownMagicString(code);
      for (const { 0: control, index } of code.trimEnd().matchAll(/[^ -~]|<(?=!--)/g))
        text.update(index, index + 1, `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
      return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }).toString() };
    },
  },
];

/** A script that gets pasted into pages: so it is one line of printable ASCII, and does not point at its source map. */
export function bundleClassic(input, output, plugins = []) {
  const format = { format: 'iife', codeSplitting: false, minify: false, sourcemap: 'hidden' };
  return bundle(input, { ...format, ...output }, { plugins: [...plugins, ...printable] });
}

async function bundleStandalone() {
  const output = { file: 'dist/playtag.standalone.js', name: 'Playtag', postBanner: BANNER };
  const fewerLanguages = {
    name: 'fewer-languages',
    resolveId: {
      filter: { id: /generated\/languages\.js$/ },
      handler: () => resolve('src/generated/standalone-languages.ts'),
    },
  };
  const [{ moduleIds }] = await bundleClassic('src/playtag.ts', output, [fewerLanguages]);
  writeLicences(moduleIds);
}

/** A classic script that gives the standalone one a language. */
function bundleLanguage(name) {
  const entry = resolve(`src/locales/add-${name}.js`);
  const source = {
    name: 'language',
    resolveId: (id) => (id === entry ? id : null),
    load: (id) =>
      id === entry
        ? `import table from './${name}.ts'; import { addLanguage } from './standalone.ts'; addLanguage('${name}', table);`
        : null,
  };
  return bundleClassic(entry, { file: `dist/languages/${name}.js` }, [source]);
}

export async function bundleKit() {
  const others = languages().filter((name) => !IN_STANDALONE.includes(name));
  await Promise.all([bundleModules(), bundleStandalone(), ...others.map(bundleLanguage)]);
  // In the style sheet, ELEMENTS stands for all the tags.
  const tags = elements().map(({ tag }) => tag);
  writeFileSync('dist/playtag.css', readFileSync('src/playtag.css', 'utf8').replaceAll('ELEMENTS', tags.join(', ')));
}
