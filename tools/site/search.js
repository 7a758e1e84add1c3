// All that the search can find. src/site/common/search-index.ts reads it.
import { ELEMENTS } from './catalogue.js';
import { exampleId, rowId, tablesOf, textGroups } from './element-pages.js';
import { anchorOf } from './html.js';

const plain = (text) => text.replaceAll('`', '').trim();

/** One entry for what several elements have in the same words. */
function apiEntries() {
  const rows = ELEMENTS.flatMap((element) =>
    tablesOf(element).flatMap(({ kind, entries }) => entries.map((entry) => ({ ...entry, what: kind, element }))),
  );
  const shared = new Map();
  for (const row of rows) {
    const key = [row.what, row.name, row.description].join();
    shared.set(key, [...(shared.get(key) ?? []), row]);
  }
  return [...shared.values()].map((alike) => {
    const [{ what, name, fieldName, description }] = alike;
    const owners = alike.length > 3 ? `${alike.length} elements` : alike.map(({ element }) => element.name).join(', ');
    return {
      title: name,
      alias: fieldName,
      where: `${what} · ${owners}`,
      text: plain(description),
      pages: alike.map(({ element }) => element.path),
      anchor: rowId(what, name),
      weight: /Attribute|Event|Token/.test(what) ? 1.5 : 1,
    };
  });
}

function elementEntries(element) {
  const { tag, name, path, pitch, description, examples } = element;
  const pages = [path];
  return [
    { title: name, alias: tag, where: `<${tag}>`, text: `${pitch} ${plain(description)}`, pages, weight: 3 },
    ...examples.map(({ title, text }) => ({
      title,
      where: `Example · ${name}`,
      text,
      pages,
      anchor: exampleId(title),
      weight: 1,
    })),
    ...tablesOf(element).map(({ title }) => ({
      title,
      where: name,
      text: '',
      pages,
      anchor: anchorOf(title),
      weight: 0.4,
    })),
  ];
}

const textEntries = () =>
  textGroups().flatMap(({ title, texts }) =>
    texts.map(({ id, key, english }) => ({
      title: key,
      where: `Text · ${title}`,
      text: english,
      pages: ['elements/texts.html'],
      anchor: id,
      weight: 0.3,
    })),
  );

function pageEntries({ path, name, pitch = '', sections = [] }) {
  const pages = [path];
  const [first] = sections;
  const headings = sections.filter(({ depth }) => depth > 1);
  return [
    { title: name, where: 'Page', text: first?.depth === 1 ? first.text.trim() : pitch, pages, weight: 2 },
    ...headings.map(({ id, title, text = '' }) => ({
      title,
      where: name,
      text: text.trim(),
      pages,
      anchor: id,
      weight: 1.2,
    })),
  ];
}

const DOWNLOAD = {
  title: 'Download the kit',
  where: 'Embedding',
  text: 'A zip file to install on your site, with every game and an example.',
  pages: ['manual/embedding.html'],
  weight: 3,
};

export function searchEntries(pages) {
  const others = pages.filter(({ path }) => !ELEMENTS.some((element) => element.path === path));
  return [
    DOWNLOAD,
    ...ELEMENTS.flatMap(elementEntries),
    ...apiEntries(),
    ...others.flatMap(pageEntries),
    ...textEntries(),
  ];
}
