// The two shapes of bundle in rollup.config.mjs, and the plugins that all of them have.
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import swc from '@rollup/plugin-swc';
import { minify as swcMinify } from '@swc/core';
import MagicString from 'magic-string';
import { minifySync as oxcMinify } from 'oxc-minify';

/** Most modules are in several bundles, so each one's result is kept. */
function once(plugin, wanted) {
  const results = new Map();
  return {
    name: plugin.name,
    transform(code, id) {
      if (!id.endsWith('.ts') || (wanted && !wanted.test(code))) return null;
      if (results.get(id)?.code !== code) results.set(id, { code, result: plugin.transform.call(this, code, id) });
      return results.get(id).result;
    },
  };
}

const templates = once(
  minifyLiterals({ failOnError: true, options: { minifyOptions: { keepClosingSlash: true } } }),
  /\b(html|css|svg)`/,
);

const typescript = once(
  swc({ swc: { swcrc: false, jsc: { target: 'es2022', loose: false, transform: { useDefineForClassFields: true } } } }),
);

/** Each finds savings that the other misses: about 500 gzipped bytes an entry, in a twentieth of Terser's time. */
const minifiers = ({ asciiOnly, shortened }) => [
  {
    name: 'swc-minify',
    renderChunk: (code, _chunk, { format }) =>
      swcMinify(code, {
        module: format === 'es',
        ecma: 2022,
        sourceMap: true,
        compress: { passes: 3 },
        mangle: true,
        format: { comments: false },
      }),
  },
  {
    name: 'oxc-minify',
    renderChunk(code, { fileName }, { format }) {
      const options = {
        module: format === 'es',
        sourcemap: true,
        compress: { target: 'es2022' },
        mangleProps: shortened && { include: new RegExp(`^(${shortened.join('|')})$`) },
        codegen: { asciiOnly },
      };
      const { errors, ...result } = oxcMinify(fileName, code, options);
      return errors.length ? this.error(errors[0].message) : result;
    },
  },
];

function edited(name, edit) {
  return {
    name,
    renderChunk(code) {
      const text = new MagicString(code);
      edit(text, code);
      return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
    },
  };
}

/** Rollup's own `banner` and `footer` come before the minifier, which would drop them. */
const between = (banner, footer) => edited('banner', (text) => text.prepend(banner).append(footer));

/** A minifier leaves tabs and line breaks raw inside strings, where a CMS would garble them, and `<!--`, which upsets an inline script. */
const printable = edited('printable', (text, code) => {
  for (const { 0: control, index } of code.trimEnd().matchAll(/[^ -~]|<(?=!--)/g))
    text.update(index, index + 1, `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
});

/** A warning that scrolls by unread is no check. Libraries' own circles and comments are not ours to mend. */
function onwarn({ ids = [], id, message }) {
  if (![id, ...ids].some((each) => each?.includes('node_modules'))) throw new Error(message);
}

function config(input, output, { plugins = [], ...options }) {
  return {
    input,
    output: { generatedCode: 'es2015', ...output },
    plugins: [
      ...plugins,
      templates,
      typescript,
      nodeResolve({ browser: true, extensions: ['.ts', '.mjs', '.js'] }),
      commonjs({ include: /node_modules/, strictRequires: 'auto' }),
    ],
    onwarn,
    ...options,
  };
}

/** A module with its source map. `shortened` lists properties that the minifier may rename. */
export function bundle(input, { banner = '', footer = '', minify = true, shortened, ...output }, options = {}) {
  const plugins = [...(minify ? minifiers({ asciiOnly: false, shortened }) : []), between(banner, footer)];
  return config(input, { sourcemap: true, plugins, ...output }, options);
}

/** A script that gets pasted into pages: so it is one line of printable ASCII, and does not point at its source map. */
export function classicScript(input, { banner = '', ...output }, plugins = []) {
  const last = [...minifiers({ asciiOnly: true }), printable, between(banner, '')];
  const format = { format: 'iife', inlineDynamicImports: true, sourcemap: 'hidden' };
  return config(input, { ...format, plugins: last, ...output }, { plugins });
}
