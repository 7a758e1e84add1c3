// Which of a manual page's code blocks run, and how.
import { extname } from 'node:path';
import { transformSync } from '@swc/core';
import { elementOf, GAMES } from './catalogue.js';
import { codeBlock, fileBlock } from './code.js';
import { bodyOf, htmlExample, running, styleFor, stylesIn } from './example.js';
import { withStandIns } from './stand-ins.js';

const IMPORTED = /(?<=(?:\bfrom|\bimport) ?["'])[^"']+/g;

/** Takes a page's blocks in order. `files` has what they need beside the page, by path from the site's root. */
export class ManualExamples {
  files = {};
  #page;
  #count = 0;
  /** The blocks so far that follow a line such as "`rules.ts`:". */
  #named = new Map();

  constructor(page) {
    this.#page = page;
  }

  /** `info` is what follows the fence: a language, and perhaps `on=<tag>`, the game that the code is for. */
  toHtml(text, info, fileName) {
    const [lang] = info.split(' ');
    const [, tag] = /\bon=(\S+)/.exec(info) ?? [];
    const id = `example-${++this.#count}`;
    const code = fileName ? fileBlock(text, lang, fileName) : codeBlock(text, lang);
    if (fileName) this.#named.set(fileName, text);
    if (lang === 'html') return (fileName && this.#project(id, text, code)) || (htmlExample(id, text) ?? code);
    if (lang === 'css') return this.#styled(id, text, code, tag) ?? code;
    if (!tag) return code;
    if (lang === 'csv')
      return running({ id, code, markup: `<${tag} src="${this.#add(id, 'deck.csv', text)}"></${tag}>` });
    const script = `const game = document.querySelector('#${id} ${tag}');\n${withStandIns(text).code}`;
    return running({ id, code, markup: `<${tag}></${tag}>`, scripts: [this.#add(id, 'main.js', script)] });
  }

  /** Returns its address from a page one folder down. */
  #add(id, name, text) {
    const path = `examples/${this.#page}-${id}/${name}`;
    this.files[path] = text;
    return `../${path}`;
  }

  /** Tokens and parts, on the game and within the class that the rules name. */
  #styled(id, css, code, given) {
    const live = /--game-|::part/.test(css) && withStandIns(css);
    if (!live) return undefined;
    const tag = given ?? (GAMES.find((game) => css.includes(game.tag)) ?? GAMES[0]).tag;
    const [, className = ''] = /^\.([\w-]+)/m.exec(css) ?? [];
    return running({ id, code, markup: `${styleFor(id, live.code)}<div class="${className}"><${tag}></${tag}></div>` });
  }

  /** A page whose script imports the files above it. They are compiled, and take the kit from dist/. */
  #project(id, html, code) {
    const main = [...html.matchAll(/<script type="module"(?: src="\.?\/?(.+?)")?>([^]*?)<\/script>/g)]
      .map(([, src, text]) => (src ? `import './${src}';` : text))
      .join('\n');
    if (!main.match(IMPORTED)?.some((name) => this.#sourceOf(name))) return undefined;
    const markup = stylesIn(id, html) + bodyOf(html);
    const live = withStandIns(markup);
    if (!live) throw new Error(`docs/${this.#page}.md: an example names a file that demo/samples/ lacks.`);
    return running({ id, code, markup: live.code, notes: live.notes, scripts: [this.#compile(id, 'page.js', main)] });
  }

  #sourceOf(name) {
    const file = name.replace(/^\.\//, '');
    return this.#named.get(file) ?? this.#named.get(file.replace(/\.js$/, '.ts'));
  }

  #compile(id, name, source) {
    const { code } = transformSync(source, {
      swcrc: false,
      jsc: { target: 'es2022', parser: { syntax: 'typescript' } },
    });
    const addressOf = (imported) => {
      const [, entry] = /^playtag\/(.+)/.exec(imported) ?? [];
      if (entry === 'kit' || elementOf(entry)) return `../../dist/${entry}.js`;
      if (!this.#sourceOf(imported)) throw new Error(`docs/${this.#page}.md: the site cannot import ${imported}.`);
      const file = imported.replace(extname(imported), '.js');
      this.#compile(id, file.slice('./'.length), this.#sourceOf(imported));
      return file;
    };
    return this.#add(id, name, code.replace(IMPORTED, addressOf));
  }
}
