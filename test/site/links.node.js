import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

const PAGES = readdirSync('site', { recursive: true }).filter((file) => file.endsWith('.html'));

/** Code is escaped on a page, so a quotation mark is always an attribute's. */
const valuesOf = (name, file) => readFileSync(file, 'utf8').match(new RegExp(`(?<= ${name}=")[^"]*`, 'g')) ?? [];

function leads(link) {
  if (link.protocol !== 'file:') return false;
  const file = fileURLToPath(link);
  return existsSync(file) && (!link.hash || valuesOf('id', file).includes(decodeURIComponent(link.hash.slice(1))));
}

const linksIn = (page) =>
  valuesOf('(?:href|src)', `site/${page}`).map((href) => new URL(href, pathToFileURL(`site/${page}`)));

test('every link leads to a place on the site', () => {
  const links = new Set(PAGES.flatMap(linksIn).map(String));
  assert.ok(links.size > 100);
  assert.deepEqual(
    [...links].filter((link) => !leads(new URL(link))),
    [],
  );
});

test('no page has an id twice', () => {
  for (const page of PAGES) {
    const ids = valuesOf('id', `site/${page}`);
    assert.deepEqual([page, ids.filter((id, index) => ids.indexOf(id) < index)], [page, []]);
  }
});

test('the manual lists every page of docs/', () => {
  const listed = linksIn('manual/index.html').map(String);
  const pages = readdirSync('docs').filter((file) => file.endsWith('.md'));
  assert.deepEqual(
    pages.filter((file) => !listed.includes(pathToFileURL(`site/manual/${file.replace('.md', '.html')}`).href)),
    [],
  );
});
