// The builder with a very long list and with many photos.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { photos } from './photos.js';
import { browser, server } from './stage.js';

/** Calls `fill(page)`, and times it and then each of twenty letters typed into a card, up to the next paint. */
async function measure(fill) {
  const page = await browser.newPage({ permissions: ['clipboard-write'] });
  await page.goto(`${server.url}/site/builder.html#new/cards`);
  await page.getByLabel('Paste a list').waitFor();
  const start = performance.now();
  await fill(page);
  await page.getByText('Saved', { exact: true }).waitFor();
  const fillMs = performance.now() - start;
  await page.evaluate(() => {
    window.letters = [];
    const painted = (stamp) =>
      requestAnimationFrame(() => setTimeout(() => window.letters.push(performance.now() - stamp)));
    addEventListener('keydown', ({ timeStamp }) => painted(timeStamp));
  });
  // Slowly enough for the preview to deal again between letters.
  await page.getByLabel('Back of card 1', { exact: true }).pressSequentially('abcdefghijklmnopqrst', { delay: 230 });
  const letters = await page.evaluate(() => window.letters);
  await page.close();
  return { fillMs, letters };
}

export function withRows(count) {
  const rows = Array.from({ length: count }, (_, index) => `word ${index}\tWort ${index}`).join('\n');
  return measure(async (page) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), rows);
    await page.getByLabel('Paste a list').press('ControlOrMeta+v');
    await page.getByRole('button', { name: /^Add .* cards/ }).click();
    await page.getByLabel('Find a card').waitFor();
  });
}

export async function withPhotos(count) {
  const folder = mkdtempSync(join(tmpdir(), 'playtag-'));
  const paths = (await photos(count, 2000, 1500)).map((bytes, index) => {
    const path = join(folder, `photo ${index}.jpg`);
    writeFileSync(path, bytes);
    return path;
  });
  const figures = await measure(async (page) => {
    await page.getByLabel('Drop files').setInputFiles(paths);
    await page.getByLabel('Find a card').waitFor({ timeout: 120_000 });
  });
  rmSync(folder, { recursive: true });
  return figures;
}
