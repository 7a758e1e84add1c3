// Writes site/, around the scripts that Rollup has put there. Every link in it is relative, so it works under any sub-path.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { LISTINGS } from '../../lib/generated/listings.js';
import { referencePages } from '../reference/pages.js';
import { manualPages } from './manual.js';

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const inline = (text) => escape(text).replace(/`([^`]+)`/g, '<code>$1</code>');

/** An example is written once, and shown both live and as code. */
function exampleHtml({ title, text, markup }) {
  return `<article class="example"><h3>${title}</h3><p>${text}</p><div class="live">${markup}</div>
      <div class="code"><pre>${escape(markup)}</pre><button data-copy aria-label="Copy the tag: ${title}">Copy</button></div></article>`;
}

function expandExamples(page) {
  return page.replace(/<example title="(.*?)" text="(.*?)">\n([^]*?)\n *<\/example>/g, (_, title, text, indented) =>
    exampleHtml({ title, text, markup: indented.replace(new RegExp(`^${/^ */.exec(indented)[0]}`, 'gm'), '') }),
  );
}

/** The examples that the games give of themselves. */
function gamesHtml() {
  const examples = Object.values(LISTINGS).flatMap((listing) => listing.examples);
  return examples
    .sort((one, other) => one.rank - other.rank)
    .map(exampleHtml)
    .join('');
}

function referenceHtml() {
  const cells = (tag, row) => `<tr>${row.map((cell) => `<${tag}>${inline(cell)}</${tag}>`).join('')}</tr>`;
  const table = (page, { title, head, rows }) =>
    `<h3>${title}</h3><div class="scroll" role="region" tabindex="0" aria-label="${page.name}: ${title}"><table><thead>${cells('th', head)}</thead><tbody>${rows.map((row) => cells('td', row)).join('')}</tbody></table></div>`;
  const pages = referencePages();
  const links = pages.map(({ name, title }) => `<a href="#${name}">${inline(title)}</a>`).join('');
  const sections = pages.map(
    (page) =>
      `<section id="${page.name}"><h2>${inline(page.title)}</h2><p>${inline(page.intro)}</p>${page.tables.map((each) => table(page, each)).join('')}</section>`,
  );
  return `<nav class="chips" aria-label="Elements">${links}</nav>${sections.join('')}`;
}

/** `section` is the link in the site's menu that it belongs under. */
function writePage(path, { title, section, content, head = '' }) {
  const page = readFileSync('demo/layout.html', 'utf8')
    .replaceAll('{{root}}', path.includes('/') ? '../' : './')
    .replace('{{title}}', () => title)
    .replace('{{head}}', head)
    .replace(`data-page="${section}"`, 'aria-current="page"')
    .replace('{{content}}', () => content);
  writeFileSync(`site/${path}`, page);
}

/** A page that shows one game and nothing else. */
function writeStage(name, scripts) {
  const tags = scripts.map((src) => `<script type="module" src="${src}"></script>`).join('');
  writeFileSync(`site/${name}.html`, readFileSync('demo/stage.html', 'utf8').replace('{{scripts}}', tags));
}

function writePages() {
  for (const [name, title, head] of [
    ['index', 'Playtag: a finished game in one tag'],
    ['builder', 'Playtag builder', '<link rel="stylesheet" href="assets/builder.css" />'],
    ['reference', 'Playtag reference'],
  ]) {
    const content = expandExamples(readFileSync(`demo/${name}.html`, 'utf8'))
      .replace('{{games}}', gamesHtml)
      .replace('{{reference}}', referenceHtml);
    writePage(`${name}.html`, { title, section: name, content, head });
  }
  writeStage('play', ['scripts/play.js']);
  writeStage('preview', ['dist/playtag.js', 'scripts/preview.js']);
  mkdirSync('site/manual', { recursive: true });
  for (const { name, ...page } of manualPages()) writePage(`manual/${name}.html`, { ...page, section: 'manual' });
  cpSync('docs/examples', 'site/manual/examples', { recursive: true });
}

/** The download is for hosting, so it leaves out the source maps. */
function writeZip() {
  const built = readdirSync('dist', { recursive: true }).filter((file) => /\.(js|css|txt)$/.test(file));
  const sources = {
    ...Object.fromEntries(readdirSync('demo/kit').map((file) => [file, `demo/kit/${file}`])),
    'assets/cup.svg': 'demo/assets/cup.svg',
    ...Object.fromEntries(built.map((file) => [`dist/${file.replaceAll('\\', '/')}`, `dist/${file}`])),
  };
  const entries = Object.entries(sources).map(([name, path]) => [name, readFileSync(path)]);
  writeFileSync('site/playtag.zip', zipSync(Object.fromEntries(entries)));
}

export function writeSite() {
  cpSync('dist', 'site/dist', { recursive: true });
  cpSync('demo/assets', 'site/assets', { recursive: true });
  cpSync('src/builder/builder.css', 'site/assets/builder.css');
  cpSync('src/builder/styles', 'site/assets/styles', { recursive: true });
  cpSync('src/player/stage.css', 'site/assets/stage.css');
  // For the builder's reader of Anki packages, which looks for it beside itself.
  cpSync(new URL(import.meta.resolve('sql.js/dist/sql-wasm-browser.wasm')), 'site/scripts/sqlite.wasm');
  cpSync('custom-elements.json', 'site/custom-elements.json');
  writePages();
  writeZip();
}
