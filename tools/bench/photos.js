import { browser } from './stage.js';

/** Runs in the page. The grain makes it pack no better than a real photo. */
function drawPhoto({ width, height }) {
  const grain = new OffscreenCanvas(Math.ceil(width / 12.5), Math.ceil(height / 12.5));
  const pixels = Uint8ClampedArray.from({ length: grain.width * grain.height * 4 }, () => Math.random() * 255);
  grain.getContext('2d').putImageData(new ImageData(pixels, grain.width), 0, 0);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').drawImage(grain, 0, 0, width, height);
  return canvas.toDataURL('image/jpeg');
}

/** The bytes of `count` different JPEG files. */
export async function photos(count, width, height) {
  const page = await browser.newPage();
  const files = [];
  while (files.length < count) {
    const url = await page.evaluate(drawPhoto, { width, height });
    files.push(Buffer.from(url.split(',')[1], 'base64'));
  }
  await page.close();
  return files;
}
