// What is around every page: demo/layout.html, and beside a document the contents.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { manualContents } from '../build/manual.js';
import { BESIDE_A_GAME, GAMES } from './catalogue.js';
import { escape, joined } from './html.js';

/** It is in the page, so that a reader's choice of light or dark holds from the first paint. */
const SCHEME = `try{document.documentElement.dataset.scheme=localStorage['playtag-site:scheme']??''}catch{}`;

/** For a page that takes settings from its address. Its frames are held to it too. */
export const OWN_HOST_ONLY = `<meta http-equiv="content-security-policy" content="${[
  "default-src 'self' data: blob:",
  `script-src 'self' blob: 'sha256-${createHash('sha256').update(SCHEME).digest('base64')}'`,
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
].join('; ')}" />`;

/** Fills each `{{name}}` with what the function of that name gives. */
export const filled = (template, makers) => template.replace(/{{(\w+)}}/g, (whole, name) => makers[name]?.() ?? whole);

/** In the page, which then shows a round trip sooner. A sheet that names other files keeps its own address. */
function styleSheet(path, root) {
  const css = readFileSync(`site/${path}`, 'utf8');
  if (/@import|url\(/.test(css)) return `<link rel="stylesheet" href="${root}${path}" />`;
  return `<style>${css.replace(/\/\*[^]*?\*\//g, '').replace(/\s*\n\s*/g, ' ')}</style>`;
}

function contents(current, root) {
  const link = ({ path, name }) =>
    `<li><a href="${root}${path}"${path === current ? ' aria-current="page"' : ''}>${name}</a></li>`;
  const group = ([title, pages]) => `<p>${title}</p><ul aria-label="${title}">${joined(pages, link)}</ul>`;
  const groups = [
    ['Games', GAMES],
    ['Beside a game', BESIDE_A_GAME],
    ['Manual', [...manualContents(), { path: 'elements/texts.html', name: 'Texts' }]],
  ];
  return `<nav class="contents" aria-label="Contents"><button aria-expanded="false" data-opens>Contents</button><div>${joined(groups, group)}</div></nav>`;
}

function outline(sections) {
  const headings = sections.filter(({ depth }) => depth === 2 || depth === 3);
  if (headings.length < 2) return '';
  const link = ({ id, title, depth }) => `<li class="depth-${depth}"><a href="#${id}">${escape(title)}</a></li>`;
  return `<nav class="outline" aria-label="On this page"><p>On this page</p><ul>${joined(headings, link)}</ul></nav>`;
}

/**
 * `section` is the link in the site's menu that a page belongs under. A document has the contents beside it, and unless it `isWide`
 * its own `sections` too. `styles` and `scripts` are names in assets/ and scripts/.
 */
export function laidOut(page) {
  const { path, name, title = `${name} – Playtag`, section, content, isDocument, isWide } = page;
  const { pitch = 'Finished games as Web Components: one script, one tag.', sections = [] } = page;
  const { head = '', styles = [], scripts = [] } = page;
  const root = path.includes('/') ? '../' : './';
  const main = `<main id="content">${content}</main>`;
  const template = readFileSync('demo/layout.html', 'utf8').replace(
    `data-page="${section}"`,
    `aria-current="${path.includes('/') ? 'true' : 'page'}"`,
  );
  return filled(template, {
    root: () => root,
    title: () => escape(title),
    pitch: () => escape(pitch),
    head: () =>
      [
        head,
        `<script>${SCHEME}</script>`,
        ...['site', ...(isDocument ? ['document'] : []), ...styles].map((sheet) =>
          styleSheet(`assets/${sheet}.css`, root),
        ),
        styleSheet('dist/playtag.css', root),
        ...[...scripts, 'common'].map((script) => `<script type="module" src="${root}scripts/${script}.js"></script>`),
      ].join('\n'),
    content: () =>
      isDocument
        ? `<div class="document${isWide ? ' wide' : ''}">${contents(path, root)}${main}${isWide ? '' : outline(sections)}</div>`
        : main,
  });
}
