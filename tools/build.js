// Writes lib/, dist/ and the manifests; with `--site`, site/ as well.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { bundleKit } from './build/bundle.js';

for (const folder of ['lib', 'dist']) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
await bundleKit();
// These read lib/.
await import('./reference/manifest.js');
if (process.argv.includes('--site')) {
  rmSync('site', { recursive: true, force: true });
  await (await import('./build/site.js')).buildSite();
}
