// The reference as tables, made from the manifest, and those tables as Markdown.
import { readFileSync } from 'node:fs';
import * as shared from '../../lib/locales/en.js';
import { capitalised, elements } from '../build/folders.js';

const ownTexts = await Promise.all(
  elements().map(async ({ tag, home }) => [tag, (await import(`../../lib/${home}/texts.js`)).texts]),
);

/** The English texts in their groups, each with its heading and its place in a translation. */
export const TEXT_GROUPS = [
  ...Object.entries(shared).map(([name, texts]) => ({
    title: capitalised(name.replace('Texts', '')),
    scope: 'shared',
    texts,
  })),
  ...ownTexts.map(([tag, texts]) => ({ title: tag, scope: tag, texts })),
];

const code = (text) => `\`${text}\``;

function defaultOf(entry) {
  const value = JSON.parse(entry.default ?? 'null');
  return value === null || value === false ? '' : code(value);
}

function tablesOf({ attributes, members, events, slots, cssParts, cssProperties }) {
  const simple = (entries) => entries.map(({ name, description }) => [code(name), description]);
  const others = members.filter(({ name }) => !attributes.some(({ fieldName }) => fieldName === name));
  const kindOf = ({ kind, readonly }) => (kind === 'method' ? 'method' : readonly ? 'read-only' : 'property');
  return [
    [
      'Attributes',
      ['Attribute', 'Property', 'Default', 'Allowed', 'Meaning'],
      attributes.map((entry) => [
        code(entry.name),
        code(entry.fieldName),
        defaultOf(entry),
        entry.allowed,
        entry.description,
      ]),
    ],
    [
      'Other members',
      ['Member', 'Kind', 'Meaning'],
      others.map((entry) => [
        code(entry.name + (entry.kind === 'method' ? '()' : '')),
        kindOf(entry),
        entry.description,
      ]),
    ],
    ['Events', ['Event', 'Meaning'], simple(events)],
    ['Slots', ['Slot', 'Meaning'], simple(slots)],
    ['Parts', ['Part', 'Meaning'], simple(cssParts)],
    ['Tokens', ['Token', 'Meaning'], simple(cssProperties)],
  ]
    .filter(([, , rows]) => rows.length)
    .map(([title, head, rows]) => ({ title, head, rows }));
}

export function textsPage() {
  const wording = (message) => (typeof message === 'string' ? message : Object.values(message).join(' / '));
  const tables = TEXT_GROUPS.map(({ title, texts }) => ({
    title,
    head: ['Key', 'English'],
    rows: Object.entries(texts).map(([key, message]) => [code(key), wording(message)]),
  }));
  return {
    name: 'texts',
    title: 'Texts',
    intro: 'The keys that `messages` can override. A slash separates plural forms.',
    tables,
  };
}

export function referencePages() {
  const declared = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap(
    ({ declarations }) => declarations,
  );
  const pages = declared.map((element) => ({
    name: element.tagName,
    title: code(`<${element.tagName}>`),
    intro: element.description,
    tables: tablesOf(element),
  }));
  return [...pages, textsPage()];
}

export function asMarkdown({ title, intro, tables }) {
  const row = (cells) => `| ${cells.join(' | ')} |`;
  const sections = tables.map(({ title, head, rows }) =>
    [`## ${title}`, '', row(head), row(head.map(() => '---')), ...rows.map(row)].join('\n'),
  );
  return `${['<!-- Generated from the source by `npm run docs`. -->', `# ${title}`, intro, ...sections].join('\n\n')}\n`;
}
