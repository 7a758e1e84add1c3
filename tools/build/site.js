// Writes site/ from demo/ and dist/. Every link in it is relative, so it works under any sub-path.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { referencePages } from '../reference/pages.js';
import { bundle } from './bundle.js';

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const inline = (text) => escape(text).replace(/`([^`]+)`/g, '<code>$1</code>');

/** An example is written once, and shown both live and as code. */
function expandExamples(page) {
  return page.replace(/<example title="(.*?)" text="(.*?)">\n([^]*?)\n *<\/example>/g, (_, title, text, indented) => {
    const markup = indented.replace(new RegExp(`^${/^ */.exec(indented)[0]}`, 'gm'), '');
    return `<article class="example"><h3>${title}</h3><p>${text}</p><div class="live">${markup}</div>
      <div class="code"><pre>${escape(markup)}</pre><button data-copy aria-label="Copy the tag: ${title}">Copy</button></div></article>`;
  });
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

function writePages() {
  const layout = readFileSync('demo/layout.html', 'utf8');
  for (const [name, title] of [
    ['index', 'Playtag: a finished game in one tag'],
    ['builder', 'Playtag builder'],
    ['reference', 'Playtag reference'],
  ]) {
    const content = expandExamples(readFileSync(`demo/${name}.html`, 'utf8')).replace('{{reference}}', referenceHtml);
    const page = layout
      .replace('{{title}}', title)
      .replace(`data-page="${name}"`, 'aria-current="page"')
      .replace('{{content}}', () => content);
    writeFileSync(`site/${name}.html`, page);
  }
}

/** The download is for hosting, so it leaves out the source maps. */
function writeZip() {
  const files = readdirSync('dist', { recursive: true }).filter((file) => /\.(js|css|txt)$/.test(file));
  const entries = files.map((file) => [`dist/${file.replaceAll('\\', '/')}`, readFileSync(`dist/${file}`)]);
  writeFileSync('site/playtag.zip', zipSync(Object.fromEntries(entries)));
}

export async function buildSite() {
  cpSync('dist', 'site/dist', { recursive: true });
  cpSync('demo/assets', 'site/assets', { recursive: true });
  cpSync('custom-elements.json', 'site/custom-elements.json');
  writePages();
  await bundle({ builder: 'demo/builder/app.ts', copy: 'demo/copy.ts' }, { dir: 'site/scripts' });
  writeZip();
}
