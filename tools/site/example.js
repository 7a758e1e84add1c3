// An example is written once, and shown both running and as code.
import { tagsIn } from './catalogue.js';
import { codeBlock, tabs } from './code.js';
import { inFrameworks } from './frameworks.js';
import { inline } from './html.js';
import { withStandIns } from './stand-ins.js';

/** What a page has around its elements. */
const SCAFFOLD =
  /<(script|title|style)\b[^]*?<\/\1>|<!--[^]*?-->|<(!doctype|\/?html|\/?head|\/?body|\/?main|meta|link)\b[^>]*>/gi;

export const bodyOf = (html) => html.replace(SCAFFOLD, '').trim();

/** Keeps an example's rules from reaching the rest of the page. */
export function styleFor(id, css) {
  const scoped = (selector) => `#${id} ${selector.trim().replace(/^(:root|html|body)\b/, '')}`;
  const rules = css
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/(?<=^|[{}])\s*([^{}@;\s][^{}@;]*)(?={)/g, (_, selectors) => selectors.split(/,(?![^(]*\))/).map(scoped));
  return `<style>${rules}</style>`;
}

export const stylesIn = (id, html) =>
  [...html.matchAll(/<style>([^]*?)<\/style>/g)].map(([, css]) => styleFor(id, css)).join('');

/** Running markup above its code. The page loads the elements' files and `scripts` once it has shown. */
export function running({ id, markup, code, scripts = [], notes = [] }) {
  const files = [...tagsIn(markup).map((tag) => `../dist/${tag}.js`), ...scripts];
  const note = notes.length ? `<p class="stand-in">${inline(notes.join(' '))}</p>` : '';
  return `<div class="example"><div class="live" id="${id}" data-scripts="${files.join(' ')}">${markup}</div>${note}${code}</div>`;
}

/** HTML with the kit's tags in it, or nothing if it cannot run here. A whole page is not written again for the frameworks. */
export function htmlExample(id, html, name) {
  const body = bodyOf(html);
  const live = tagsIn(body).length && withStandIns(stylesIn(id, html) + body);
  // Its own script is part of what it shows, and would not run.
  if (!live || /<script(?![^>]* src=)/.test(html)) return undefined;
  const versions = [['HTML', 'html', html], ...(/<!doctype|<link|<style/i.test(html) ? [] : inFrameworks(body))];
  const panels = versions.map(([title, lang, code]) => [title, codeBlock(code, lang, name && `the ${title}: ${name}`)]);
  return running({
    id,
    // Two examples on a page may use the same id.
    markup: live.code.replace(/ (id|for)="/g, `$&${id}-`),
    notes: live.notes,
    code: panels.length > 1 ? tabs(id, 'Framework', panels, 'framework') : panels[0][1],
  });
}
