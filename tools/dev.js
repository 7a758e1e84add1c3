// Serves the site. Rollup rebuilds the bundles that a change is in; the compiler keeps lib/ up to date and reports type errors.
import { spawn } from 'node:child_process';
import { watch as watchFolder } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { watch } from 'rollup';
import bundles from '../rollup.config.mjs';
import { writeSite } from './build/site.js';

/** Editors write a file in several steps. */
const QUIET_MS = 30;

let timer;
let startedAt;

function writePages() {
  try {
    writeSite();
  } catch (error) {
    console.error(error.message);
  }
}

await new Promise((built) => {
  watch(bundles).on('event', ({ code, error, result }) => {
    result?.close();
    if (code === 'START') startedAt = performance.now();
    if (code === 'ERROR') console.error(error.message);
    if (code !== 'END') return;
    writePages();
    console.log(`Built in ${Math.round(performance.now() - startedAt)} ms.`);
    built();
  });
});

// Pages, style sheets and the manual are in no bundle.
for (const folder of ['src', 'demo', 'docs']) {
  watchFolder(folder, { recursive: true }, (_, file) => {
    if (file?.endsWith('.ts')) return;
    clearTimeout(timer);
    timer = setTimeout(writePages, QUIET_MS);
  });
}

const compiler = spawn(
  process.execPath,
  ['node_modules/typescript/bin/tsc', '--watch', '--project', 'tsconfig.lib.json', '--preserveWatchOutput'],
  {
    stdio: 'inherit',
  },
);
// The page should not wait for the types.
setPriority(compiler.pid, constants.priority.PRIORITY_LOW);
process.on('exit', () => compiler.kill()).on('SIGTERM', () => process.exit());
await import('./start.js');
