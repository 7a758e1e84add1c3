// Serves the site, and rebuilds it and dist/ on each change. The compiler keeps lib/ up to date and reports type errors.
import { spawn } from 'node:child_process';
import { watch } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { bundleKit } from './build/bundle.js';
import { writeLists } from './build/lists.js';
import { buildSite } from './build/site.js';

/** Editors write a file in several steps. */
const QUIET_MS = 30;

let building = Promise.resolve();
let timer;

async function rebuild() {
  const start = performance.now();
  try {
    writeLists();
    await bundleKit();
    await buildSite();
    console.log(`Rebuilt in ${Math.round(performance.now() - start)} ms.`);
  } catch (error) {
    console.error(error.message);
  }
}

// The first build is the slowest, so it is not left for the first change.
await rebuild();
for (const folder of ['src', 'demo', 'docs']) {
  watch(folder, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => (building = building.then(rebuild)), QUIET_MS);
  });
}

const compiler = spawn(process.execPath, ['node_modules/typescript/bin/tsc', '--watch', '--preserveWatchOutput'], {
  stdio: 'inherit',
});
// The page should not wait for the types.
setPriority(compiler.pid, constants.priority.PRIORITY_LOW);
process.on('exit', () => compiler.kill()).on('SIGTERM', () => process.exit());
await import('./start.js');
