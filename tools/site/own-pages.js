// The pages that are written by hand, in demo/.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { languages } from '../build/folders.js';
import { BESIDE_A_GAME, GAMES } from './catalogue.js';
import { codeBlock } from './code.js';
import { escape, joined } from './html.js';
import { filled } from './layout.js';

/**
 * A page is demo/<file>.html and a line here. It gets demo/assets/<file>.css and src/site/<file>/main.ts if there are any.
 * The menu's link with `data-page="<file>"` is marked as the current one. `laidOut` says what else a line may have.
 */
const PAGES = {
  index: { name: 'Home', title: 'Playtag: a finished game in one tag', styles: ['gallery'] },
  daily: { name: 'Daily challenge', pitch: 'The same deal for everyone today. Finish it, then dare a friend.' },
  reference: { name: 'Elements', isDocument: true, isWide: true, styles: ['gallery'] },
  themes: { name: 'Theme editor', pitch: 'Match your brand in every game, and copy the CSS.' },
  builder: { name: 'Builder', title: 'Playtag builder', styles: ['builder'], scripts: ['builder'] },
};

const picture = (shapes) => `<svg viewBox="0 0 120 80" aria-hidden="true">${shapes}</svg>`;

/** Its id is the tag, where an address such as reference.html#memory-grid leads with no script. */
const tile = ({ tag, path, name, pitch, picture: shapes }) =>
  `<li id="${tag}"><a href="${path}">${picture(shapes)}<b>${name}</b> <code>&lt;${tag}></code> <span>${escape(pitch)}</span></a></li>`;

function gameSizes() {
  const sizes = GAMES.map(({ tag }) => Math.round(gzipSync(readFileSync(`dist/${tag}.js`)).length / 1000));
  return `${Math.min(...sizes)} to ${Math.max(...sizes)} kB`;
}

const PLACEHOLDERS = {
  games: () => joined(GAMES, tile),
  companions: () => joined(BESIDE_A_GAME, tile),
  gameSizes,
  gameTags: () => GAMES.map(({ tag }) => tag).join(' '),
  languageCount: () => languages().length + 1,
};

/** `<code-block lang="html" name="the two lines">` holds code as it is written, which gets colours and a copy button. */
const withCodeBlocks = (html) =>
  html.replace(/<code-block lang="(\w+)" name="(.*?)">\n([^]*?)\n *<\/code-block>/g, (_, lang, name, code) =>
    codeBlock(code.replace(new RegExp(`^${/^ */.exec(code)[0]}`, 'gm'), ''), lang, name),
  );

export function ownPages() {
  return Object.entries(PAGES).map(([file, { styles = [], scripts = [], ...page }]) => ({
    path: `${file}.html`,
    section: file,
    content: filled(withCodeBlocks(readFileSync(`demo/${file}.html`, 'utf8')), PLACEHOLDERS),
    styles: [...styles, ...(existsSync(`demo/assets/${file}.css`) ? [file] : [])],
    scripts: [...scripts, ...(existsSync(`src/site/${file}/main.ts`) ? [file] : [])],
    ...page,
  }));
}
