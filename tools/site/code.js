// Code to read and copy. It is coloured here, so that no page needs a highlighter.
import { createCssVariablesTheme, createHighlighter } from 'shiki';
import { escape, joined } from './html.js';

const LANGUAGES = ['html', 'css', 'js', 'ts', 'tsx', 'json', 'sh', 'xml', 'vue', 'svelte', 'astro'];
const theme = createCssVariablesTheme({ name: 'site', variablePrefix: '--' });
// Without these, a tag has the colour of its attributes' values.
theme.tokenColors.push(
  { scope: ['entity.name.tag', 'support.class.component'], settings: { foreground: 'var(--token-keyword)' } },
  { scope: 'punctuation.separator.key-value', settings: { foreground: 'var(--token-punctuation)' } },
);
const highlighter = await createHighlighter({ themes: [theme], langs: LANGUAGES });
/** `npm run dev` writes every page on each change. */
const coloured = new Map();

function tokenHtml({ content, color }) {
  const [, kind] = /--token-([a-z]+)/.exec(color) ?? [];
  return kind && content.trim() ? `<span class="t-${kind}">${escape(content)}</span>` : escape(content);
}

function highlight(code, lang) {
  if (!highlighter.getLoadedLanguages().includes(lang)) return escape(code);
  const key = `${lang} ${code}`;
  if (!coloured.has(key)) {
    const lines = highlighter.codeToTokensBase(code, { lang, theme: 'site', tokenizeTimeLimit: 0 });
    coloured.set(key, lines.map((tokens) => joined(tokens, tokenHtml)).join('\n'));
  }
  return coloured.get(key);
}

/** `name` says what the button copies. A program's lines scroll, since their indentation means something; others wrap. */
export function codeBlock(code, lang, name) {
  const scrolls = /^(js|ts|tsx)$/.test(lang) && /^ {4}/m.test(code);
  return `<div class="code"><pre${scrolls ? ' class="scrolls" tabindex="0"' : ''}><code>${highlight(code, lang)}</code></pre>
    <button data-copy${name ? ` aria-label="Copy ${escape(name)}"` : ''}>Copy</button></div>`;
}

/** A whole file, under its name. */
export const fileBlock = (code, lang, name) =>
  `<figure class="file"><figcaption>${escape(name)}</figcaption>${codeBlock(code, lang, name)}</figure>`;

/** `panels` are `[name, html]`. All tabs of a `group` turn together, and the choice is kept. */
export function tabs(id, label, panels, group) {
  const tab = ([name], index) =>
    `<button role="tab" id="${id}-tab-${index}" aria-controls="${id}-panel-${index}" aria-selected="${!index}" tabindex="${index ? -1 : 0}">${name}</button>`;
  const panel = ([, html], index) =>
    `<div role="tabpanel" id="${id}-panel-${index}" aria-labelledby="${id}-tab-${index}"${index ? ' hidden' : ''}>${html}</div>`;
  return `<div class="tabs"><div role="tablist" aria-label="${label}"${group ? ` data-group="${group}"` : ''}>${joined(panels, tab)}</div>${joined(panels, panel)}</div>`;
}
