import { readdirSync, readFileSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { minify as oxc } from 'oxc-minify';
import { minify as terser } from 'terser';
import { INTERNAL_NAMES } from './internal-names.js';

const literals = minifyLiterals({
  include: 'lib/**',
  failOnError: true,
  options: { minifyOptions: { keepClosingSlash: true } },
});

/** Most modules are in several bundles, and minifying their templates is the slowest step of the build. */
const minified = new Map();

const CUSTOM_PROPERTY = /--_[a-z]+(-[a-z]+)*/g;

/** All private custom properties (`--_surface`), so that each has the same short name in every file. */
const customProperties = [
  ...new Set(
    readdirSync('lib', { recursive: true })
      .filter((file) => file.endsWith('.js'))
      .sort()
      .flatMap((file) => readFileSync(`lib/${file}`, 'utf8').match(CUSTOM_PROPERTY) ?? []),
  ),
];

function shortenCustomProperties(code) {
  return code.replace(CUSTOM_PROPERTY, (name) => `--_${customProperties.indexOf(name).toString(36)}`);
}

/** `whole` is the standalone script. It is ASCII only, so that a page with no charset, or a CMS, cannot garble it. */
export function minify({ preamble, whole, shortenNames }) {
  return {
    name: 'minify',
    transform(code, id) {
      if (!/\b(html|css|svg) ?`/.test(code)) return null;
      if (!minified.has(id)) minified.set(id, literals.transform.call(this, code, id));
      return minified.get(id);
    },
    async renderChunk(code, _chunk, { format }) {
      // Lit's own private names begin with `_$`.
      const properties = shortenNames && {
        regex: new RegExp(`^(${INTERNAL_NAMES.join('|')}|_\\$[A-Z]\\w+)$`),
        builtins: true,
      };
      const result = await terser(shortenCustomProperties(code), {
        ecma: 2022,
        module: format === 'es',
        compress: { passes: 2 },
        mangle: { properties: properties ?? false },
        format: { comments: false, preamble: whole ? preamble : undefined, ascii_only: whole },
      });
      if (whole) return result.code;
      // Oxc picks names that compress 2% better than Terser's, and gains a little more on a second pass.
      const shrink = async (source) => {
        const { code, errors } = await oxc('chunk.mjs', source, { module: true, compress: { target: 'es2022' } });
        return errors.length ? this.error(errors[0].message) : code;
      };
      const smallest = await shrink(await shrink(result.code));
      // Package linters tell a module by an `export` that begins a statement, and would take Papa Parse for CommonJS.
      return [preamble, smallest.replace(/export{[^}]*};?\s*$/, '\n$&')].filter(Boolean).join('\n');
    },
  };
}
