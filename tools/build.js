// Writes lib/, every bundle and the manifests; with `--site`, the site's pages as well.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { writeLists } from './build/lists.js';

async function run(program, ...args) {
  const [status] = await once(spawn(process.execPath, [program, ...args], { stdio: 'inherit' }), 'close');
  if (status !== 0) process.exit(1);
}

async function writeLib() {
  await run('node_modules/typescript/bin/tsc', '--project', 'tsconfig.lib.json');
  // These read lib/.
  await import('./reference/manifest.js');
  await import('./reference/design-tokens.js');
}

const withSite = process.argv.includes('--site');

writeLists();
for (const folder of ['lib', 'dist', withSite ? 'site' : 'site/scripts', 'server/dist'])
  rmSync(folder, { recursive: true, force: true });
await Promise.all([writeLib(), run('node_modules/rollup/dist/bin/rollup', '--config', '--silent')]);
if (withSite) (await import('./build/site.js')).writeSite();
