// The builder with a very long list and with many photos.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

/** Each is 2,000 by 1,500 pixels, with grain, so that it packs no better than a real one. */
async function writePhotos(count, folder) {
  const page = await browser.newPage();
  const paths = Array.from({ length: count }, (_, index) => join(folder, `photo ${index}.jpg`));
  for (const path of paths) {
    const url = await page.evaluate(() => {
      const grain = new OffscreenCanvas(160, 120);
      const pixels = Uint8ClampedArray.from({ length: 160 * 120 * 4 }, () => Math.random() * 255);
      grain.getContext('2d').putImageData(new ImageData(pixels, 160), 0, 0);
      const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1500 });
      canvas.getContext('2d').drawImage(grain, 0, 0, 2000, 1500);
      return canvas.toDataURL('image/jpeg');
    });
    writeFileSync(path, Buffer.from(url.split(',')[1], 'base64'));
  }
  await page.close();
  return paths;
}

export async function withPhotos(count) {
  const folder = mkdtempSync(join(tmpdir(), 'playtag-'));
  const paths = await writePhotos(count, folder);
  const figures = await measure(async (page) => {
    await page.getByLabel('Drop files').setInputFiles(paths);
    await page.getByLabel('Find a card').waitFor({ timeout: 120_000 });
  });
  rmSync(folder, { recursive: true });
  return figures;
}
