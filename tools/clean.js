import { rmSync } from 'node:fs';

for (const folder of ['lib', 'dist']) rmSync(folder, { recursive: true, force: true });
