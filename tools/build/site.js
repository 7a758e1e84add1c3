// Writes site/, around the scripts that Rollup has put there. Every link in it is relative, so it works under any sub-path.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { zipSync } from 'fflate';
import { elementPages } from '../site/element-pages.js';
import { laidOut } from '../site/layout.js';
import { ownPages } from '../site/own-pages.js';
import { searchEntries } from '../site/search.js';
import { manualPages } from './manual.js';

function write(path, text) {
  mkdirSync(dirname(`site/${path}`), { recursive: true });
  writeFileSync(`site/${path}`, text);
}

/** A page that shows one game and nothing else. */
function writeStage(name, scripts) {
  const tags = scripts.map((src) => `<script type="module" src="${src}"></script>`).join('');
  writeFileSync(`site/${name}.html`, readFileSync('demo/stage.html', 'utf8').replace('{{scripts}}', tags));
}

function writePages() {
  const pages = [...ownPages(), ...elementPages(), ...manualPages()];
  for (const page of pages) {
    write(page.path, laidOut(page));
    for (const [path, text] of Object.entries(page.files ?? {})) write(path, text);
  }
  write('search.json', JSON.stringify(searchEntries(pages)));
  writeStage('play', ['scripts/play.js']);
  writeStage('preview', ['dist/playtag.js', 'scripts/preview.js']);
  writeStage('replay', ['dist/playtag.js', 'scripts/replay.js']);
  cpSync('docs/examples', 'site/manual/examples', { recursive: true });
}

/** The download is for hosting, so it leaves out the source maps. */
function writeZip() {
  const built = readdirSync('dist', { recursive: true }).filter((file) => /\.(js|css|txt|json)$/.test(file));
  const sources = {
    ...Object.fromEntries(readdirSync('demo/kit').map((file) => [file, `demo/kit/${file}`])),
    'assets/cup.svg': 'demo/assets/cup.svg',
    ...Object.fromEntries(built.map((file) => [`dist/${file.replaceAll('\\', '/')}`, `dist/${file}`])),
  };
  const entries = Object.entries(sources).map(([name, path]) => [name, readFileSync(path)]);
  writeFileSync('site/playtag.zip', zipSync(Object.fromEntries(entries)));
}

export function writeSite() {
  cpSync('dist', 'site/dist', { recursive: true });
  cpSync('demo/assets', 'site/assets', { recursive: true });
  // For a published game's preview in a chat.
  cpSync('docs/games.png', 'site/assets/preview.png');
  cpSync('demo/samples', 'site/samples', { recursive: true });
  // For the playground's `src`.
  cpSync('demo/samples/words.csv', 'site/elements/words.csv');
  cpSync('src/builder/builder.css', 'site/assets/builder.css');
  cpSync('src/builder/styles', 'site/assets/styles', { recursive: true });
  cpSync('src/player/stage.css', 'site/assets/stage.css');
  cpSync('src/publishing/page/published.css', 'site/assets/published.css');
  // For the builder's reader of Anki packages, which looks for it beside itself.
  cpSync(new URL(import.meta.resolve('sql.js/dist/sql-wasm-browser.wasm')), 'site/scripts/sqlite.wasm');
  cpSync('custom-elements.json', 'site/custom-elements.json');
  writePages();
  writeZip();
}
