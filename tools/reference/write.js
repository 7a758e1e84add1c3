import { mkdirSync, writeFileSync } from 'node:fs';
import { asMarkdown, referencePages } from './pages.js';

mkdirSync('docs/reference', { recursive: true });
for (const page of referencePages()) writeFileSync(`docs/reference/${page.name}.md`, asMarkdown(page));
