// The manual's pages for the site, from the Markdown in docs/. Its contents are the README's table of pages.
import { readdirSync, readFileSync } from 'node:fs';
import { Marked, Renderer } from 'marked';

/** As GitHub makes them, so that one link works in both places. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s-]/gu, '')
    .replaceAll(' ', '-');

function onSite(href) {
  if (/^\w+:/.test(href)) return href;
  return href
    .replace(/^docs\//, '')
    .replace(/^reference\/(.+)\.md.*/, '../reference.html#$1')
    .replace(/\.md(?=#|$)/, '.html');
}

function toHtml(markdown) {
  let tables = 0;
  const renderer = {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    table(token) {
      const table = Renderer.prototype.table.call(this, token);
      return `<div class="scroll" role="region" tabindex="0" aria-label="Table ${++tables}">${table}</div>`;
    },
    code(token) {
      return `<div class="code">${Renderer.prototype.code.call(this, token)}<button data-copy>Copy</button></div>`;
    },
  };
  const walkTokens = (token) => void (token.type === 'link' && (token.href = onSite(token.href)));
  return new Marked({ renderer, walkTokens }).parse(markdown);
}

function pageOf(name, markdown) {
  const [, heading] = /^# (.*)/.exec(markdown);
  const content = `<article class="manual">${toHtml(markdown)}</article><script type="module" src="../scripts/copy.js"></script>`;
  return { name, title: `${heading} – Playtag`, content };
}

export function manualPages() {
  const [contents] = /^\| Page \|.*\n(\|.*\n)+/m.exec(readFileSync('README.md', 'utf8').replaceAll('\r', ''));
  const files = readdirSync('docs').filter((file) => file.endsWith('.md'));
  return [
    pageOf('index', `# Manual\n\n${contents}`),
    ...files.map((file) => pageOf(file.slice(0, -'.md'.length), readFileSync(`docs/${file}`, 'utf8'))),
  ];
}
