// Plugins for the standalone script, and for the files that are written beside it.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { elements } from './folders.js';

/** The input `name` is a script that gives the standalone one that language. */
export function languageScript(name) {
  const entry = resolve(`src/locales/add-${name}.js`);
  const source = `import texts from './${name}.ts'; import { addLanguage } from './standalone.ts'; addLanguage('${name}', texts);`;
  return {
    name: 'language-script',
    resolveId: (id) => (id === name ? entry : null),
    load: (id) => (id === entry ? source : null),
  };
}

/** The standalone script has every library in it, so its modules say which notices the kit needs. */
export function licences(fileName) {
  return {
    name: 'licences',
    generateBundle() {
      const folders = [...this.getModuleIds()].flatMap(
        (id) => /^\0?(.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+)/.exec(id)?.[1] ?? [],
      );
      const notices = [...new Set(folders)].sort().map((folder) => {
        const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
        return `${folder.split(/node_modules./).at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
      });
      const own = `playtag\n\n${readFileSync('LICENSE', 'utf8')}`;
      this.emitFile({ type: 'asset', fileName, source: [own, ...notices].join('\n----------\n\n') });
    },
  };
}

/** In the style sheet's source, ELEMENTS stands for all the tags. */
export function placeholderStyles(fileName) {
  return {
    name: 'placeholder-styles',
    buildStart() {
      const tags = elements().map(({ tag }) => tag);
      const source = readFileSync(`src/${fileName}`, 'utf8').replaceAll('ELEMENTS', tags.join(', '));
      this.addWatchFile(resolve(`src/${fileName}`));
      this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
