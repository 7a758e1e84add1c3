// A page for each element, and one for the texts.
import { textsPage } from '../reference/pages.js';
import { ELEMENTS } from './catalogue.js';
import { htmlExample } from './example.js';
import { anchorOf, escape, heading, inline, joined, table } from './html.js';
import { OWN_HOST_ONLY } from './layout.js';
import { playground } from './playground.js';

const code = (text) => `<code>${escape(String(text))}</code>`;

function attributeCells({ name, fieldName, description, allowed, default: json }) {
  const fallback = JSON.parse(json ?? 'null');
  const property = fieldName === name ? '' : ` <small>${code(`.${fieldName}`)}</small>`;
  return [
    code(name) + property,
    inline(description),
    escape(allowed || 'on or off'),
    fallback === null || fallback === false ? '' : code(fallback),
  ];
}

function memberCells({ name, kind, readonly, description }) {
  const what = kind === 'method' ? '' : ` <small>${readonly ? 'read-only' : 'property'}</small>`;
  return [code(kind === 'method' ? `${name}()` : name) + what, inline(description)];
}

const plainCells = ({ name, description }) => [code(name), inline(description)];

/** An element's tables. Their titles are those in docs/reference/, so that one link works in both places. */
export function tablesOf({ attributes, members, events, slots, cssParts, cssProperties }) {
  const others = members.filter(({ name }) => !attributes.some(({ fieldName }) => fieldName === name));
  return [
    {
      title: 'Attributes',
      kind: 'Attribute',
      entries: attributes,
      more: ['Allowed', 'Default'],
      cellsOf: attributeCells,
    },
    { title: 'Other members', kind: 'Member', entries: others, cellsOf: memberCells },
    { title: 'Events', kind: 'Event', entries: events },
    { title: 'Slots', kind: 'Slot', entries: slots },
    { title: 'Parts', kind: 'Part', entries: cssParts },
    { title: 'Tokens', kind: 'Token', entries: cssProperties },
  ].filter(({ entries }) => entries.length);
}

export const rowId = (kind, name) => `${kind.toLowerCase()}-${name.replace(/^--/, '')}`;

const NOTES = {
  Attribute: 'Each has a property. Attributes are in seconds; events and records are in milliseconds.',
  Part: 'Style one from the page, as in <code>{tag}::part(frame)</code>.',
  Token: 'Set them on the element or any ancestor. See <a href="../manual/theming.html">theming</a>.',
};

function tableHtml({ title, kind, entries, more = [], cellsOf = plainCells }, tag) {
  const rows = entries.map((entry) => ({ id: rowId(kind, entry.name), cells: cellsOf(entry) }));
  const note = NOTES[kind] ? `<p class="aside">${NOTES[kind].replace('{tag}', tag)}</p>` : '';
  return heading(2, anchorOf(title), title) + note + table([kind, 'Meaning', ...more], rows, 'api');
}

export const exampleId = (title) => `example-${anchorOf(title)}`;

function exampleHtml({ title, text, markup }, index) {
  const example = htmlExample(`example-${index + 1}`, markup, title);
  if (!example) throw new Error(`The example "${title}" names a file that demo/samples/ lacks.`);
  return `<article>${heading(3, exampleId(title), escape(title))}<p>${inline(text)}</p>${example}</article>`;
}

function elementPage(element) {
  const { tag, path, name, pitch, description, examples } = element;
  const tables = tablesOf(element);
  const titles = ['Examples', ...tables.map(({ title }) => title)];
  const content = `
    <div class="title"><h1>${name} ${code(`<${tag}>`)}</h1>
      <nav class="jumps" aria-label="On this page">${joined(titles, (title) => `<a href="#${anchorOf(title)}">${title}</a>`)}</nav></div>
    <p class="lead">${escape(pitch)}</p>
    ${playground(element)}
    ${heading(2, 'how-it-works', 'How it works')}<p>${inline(description)}</p>
    ${heading(2, 'examples', 'Examples')}<div class="examples">${joined(examples, exampleHtml)}</div>
    ${joined(tables, (each) => tableHtml(each, tag))}`;
  const own = { isWide: true, head: OWN_HOST_ONLY, styles: ['playground'], scripts: ['playground'] };
  return { path, name, pitch, title: `${name}: <${tag}> – Playtag`, content, ...own };
}

/** Each group of texts, with a row for each key. */
export function textGroups() {
  return textsPage().tables.map(({ title, head, rows }) => {
    const id = anchorOf(title);
    const texts = rows.map(([key, english]) => ({ key: key.slice(1, -1), english }));
    return { id, title, depth: 2, head, texts: texts.map((text) => ({ ...text, id: `${id}-${text.key}` })) };
  });
}

function pageOfTexts() {
  const sections = textGroups();
  const row = ({ id, key, english }) => ({ id, cells: [code(key), escape(english)] });
  const group = ({ id, title, head, texts }) => heading(2, id, title) + table(head, texts.map(row), 'api');
  const content = `<h1>Texts</h1><p class="lead">${inline(textsPage().intro)}</p>${joined(sections, group)}`;
  return { path: 'elements/texts.html', name: 'Texts', content, sections };
}

export const elementPages = () =>
  [...ELEMENTS.map(elementPage), pageOfTexts()].map((page) => ({ ...page, section: 'reference', isDocument: true }));
