// An ornament is a gradient or a picture, so only the screen tells what it does to the text on it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { THEMES } from '../../lib/theme/colours.js';
import { open, script } from '../support/e2e.js';

const SURFACES = ['#888', '#777', '#757575', '#e30613', '#fff', '#000'];

/** Runs in the page: the least contrast of each text that is drawn straight on a frame. */
async function leastContrasts(png) {
  const { bytesOf, contrastBetween } = await import('/test/support/colours.js');
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (each) => each.charCodeAt(0))]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d', { willReadFrequently: true });
  pen.drawImage(picture, 0, 0);
  return [...document.querySelectorAll('clicky-deck')].map(({ shadowRoot }) => {
    const ink = `rgb(${bytesOf(getComputedStyle(shadowRoot.querySelector('[part=frame]')).color).slice(0, 3)})`;
    const ratios = [...shadowRoot.querySelectorAll('[part=help], [part=label]')].map((text) => {
      const { x, y, width, height } = text.getBoundingClientRect();
      return contrastBetween(ink, `rgb(${pen.getImageData(x + width / 2, y + height / 2, 1, 1).data.slice(0, 3)})`);
    });
    return Math.min(...ratios);
  });
}

for (const theme of THEMES) {
  test(`the ornaments of ${theme} leave text legible on any surface`, async () => {
    const games = SURFACES.map(
      (surface) => `<clicky-deck theme="${theme}" style="--game-surface:${surface}"></clicky-deck>`,
    );
    const style = `body { display: flex } clicky-deck { width: 300px; height: 460px }
      ::part(help), ::part(label) { -webkit-text-fill-color: transparent }`;
    const page = await open(`<style>${style}</style>${script()}${games.join('')}`, {
      viewport: { width: 1900, height: 480 },
    });
    await page
      .locator(`.${theme}:not(.dressing)`)
      .nth(SURFACES.length - 1)
      .waitFor();
    const ratios = await page.evaluate(leastContrasts, (await page.screenshot()).toString('base64'));
    assert.deepEqual(
      SURFACES.filter((_, index) => !(ratios[index] >= 4.5)),
      [],
      String(ratios),
    );
  });
}
