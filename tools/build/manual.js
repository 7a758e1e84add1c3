// The manual's pages for the site, from the Markdown in docs/. Its contents are the README's table of pages.
import { readdirSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';
import { anchorOf, heading, inline, joined, table } from '../site/html.js';
import { ManualExamples } from '../site/manual-examples.js';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r', '');

/** The pages that begin with getting the kit. Only the site has it as a file. */
const WITH_DOWNLOAD = ['embedding', 'your-own-game'];
const DOWNLOAD = '<p><a class="button main" href="../playtag.zip" download>Download the kit</a></p>';

function onSite(href) {
  if (/^\w+:/.test(href)) return href;
  return href.replace(/^reference\//, '../elements/').replace(/\.md(?=#|$)/, '.html');
}

/** The words of some Markdown, for the search. */
const wordsOf = (markdown) =>
  markdown
    .replace(/\]\(.*?\)|[[`*]|^\|[ |:-]+$/gm, '')
    .replace(/[\s|]+/g, ' ')
    .trim();

/** Each heading, with the text under it. */
function sectionsOf(tokens) {
  const sections = [];
  for (const { type, depth, text, raw } of tokens) {
    if (type === 'heading') sections.push({ id: anchorOf(text), title: wordsOf(text), depth, text: '' });
    else if (type !== 'code') sections.at(-1).text += `${wordsOf(raw)} `;
  }
  return sections;
}

/** A line such as "`rules.ts`:" becomes the name of the block after it. */
function withFileNames(tokens) {
  const blocks = tokens.filter(({ type }) => type !== 'space');
  const nameAt = (index) => blocks[index + 1]?.type === 'code' && /^`([\w./-]+\.\w+)`:$/.exec(blocks[index]?.text)?.[1];
  return blocks.flatMap((block, index) => (nameAt(index) ? [] : { ...block, fileName: nameAt(index - 1) }));
}

function pageOf(name) {
  const examples = new ManualExamples(name);
  const renderer = {
    heading({ tokens, depth, text }) {
      const offer = depth === 1 && WITH_DOWNLOAD.includes(name) ? DOWNLOAD : '';
      return heading(depth, anchorOf(text), this.parser.parseInline(tokens)) + offer;
    },
    table({ header, rows }) {
      const cellsOf = (row) => row.map(({ tokens }) => this.parser.parseInline(tokens));
      return table(
        cellsOf(header),
        rows.map((row) => ({ cells: cellsOf(row) })),
      );
    },
    code: ({ text, lang = '', fileName }) => examples.toHtml(text, lang, fileName),
  };
  const marked = new Marked({ renderer });
  const tokens = marked.lexer(read(`docs/${name}.md`));
  marked.walkTokens(tokens, (token) => void (token.type === 'link' && (token.href = onSite(token.href))));
  const sections = sectionsOf(tokens);
  const content = marked.parser(withFileNames(tokens));
  return { path: `manual/${name}.html`, name: sections[0].title, content, sections, files: examples.files };
}

/** `{ path, name, pitch }` for each page, in the README's order. */
export function manualContents() {
  const rows = read('README.md').matchAll(/^\| \[([^\]]+)\]\(docs\/([\w-]+)\.md\) \| (.*) \|$/gm);
  return [...rows].map(([, name, file, pitch]) => ({ path: `manual/${file}.html`, name, pitch }));
}

function indexPage() {
  const card = ({ path, name, pitch }) =>
    `<li><a href="../${path}"><b>${name}</b> <span>${inline(pitch)}</span></a></li>`;
  const content = `<h1 id="manual">Manual</h1>
    <p class="lead">Its examples run where they stand. Attributes, events and parts are on <a href="../reference.html">each element’s page</a>.</p>
    <ul class="topics">${joined(manualContents(), card)}</ul>`;
  return { path: 'manual/index.html', name: 'Manual', content };
}

export function manualPages() {
  const files = readdirSync('docs').filter((file) => file.endsWith('.md'));
  const pages = [indexPage(), ...files.map((file) => pageOf(file.slice(0, -'.md'.length)))];
  return pages.map((page) => ({ ...page, section: 'manual', isDocument: true }));
}
