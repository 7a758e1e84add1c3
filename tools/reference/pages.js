// The reference as tables, made from the manifest, and those tables as Markdown.
import { readFileSync } from 'node:fs';
import * as texts from '../../lib/locales/en.js';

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
      ['Attribute', 'Property', 'Default', 'Meaning'],
      attributes.map((entry) => [code(entry.name), code(entry.fieldName), defaultOf(entry), entry.description]),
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

function textsPage() {
  const wording = (message) => (typeof message === 'string' ? message : Object.values(message).join(' / '));
  const tables = Object.entries(texts).map(([group, table]) => ({
    title: group[0].toUpperCase() + group.slice(1, -'Texts'.length),
    head: ['Key', 'English'],
    rows: Object.entries(table).map(([key, message]) => [code(key), wording(message)]),
  }));
  return {
    name: 'texts',
    title: 'Texts',
    intro: 'The keys that `messages` can override. A slash separates plural forms.',
    tables,
  };
}

export function referencePages() {
  const elements = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap(
    ({ declarations }) => declarations,
  );
  const pages = elements.map((element) => ({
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
