import { onPage, script } from './stage.js';
import { percentile } from './statistics.js';

const FLIP_MS = 600;
const TURNS = 3;
const FLIPS_A_TURN = 7;

/** The least that a flip can cost: sixteen two-sided buttons, and a class that turns one. */
export const BARE_FLIP = `<style>
  main { display: grid; grid-template-columns: repeat(4, 1fr); gap: 6px }
  button { position: relative; aspect-ratio: 1; border: 0; background: none; font-size: 48px; perspective: 400px }
  span { position: absolute; inset: 0; border-radius: 12px; backface-visibility: hidden; transition: transform 0.4s }
  .back { background: #4f46d6 }
  .front { background: #eee; transform: rotateY(-180deg) }
  .up .front { transform: rotateY(0deg) }
  .up .back { transform: rotateY(180deg) }
</style>
<main>${'<button part="card" onclick="classList.toggle(`up`)"><span class="back"></span><span class="front">🐶</span></button>'.repeat(16)}</main>`;

export const PAIRS = `${script('memory-grid')}<memory-grid seed="1" reveal="0.1"></memory-grid>`;

/** The main thread's processor time for each first flip of two: from the pointer's coming to the animation's end. */
function flipsOn(body, by) {
  async function measure(page, cdp) {
    const cards = page.locator('[part~=card]');
    await cards.first().waitFor();
    await page.waitForTimeout(FLIP_MS);
    const places = await Promise.all((await cards.all()).map((card) => card.boundingBox()));
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busyMs = async () =>
      (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
    const press = (x, y) => (by === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    async function flip(card) {
      const { x, y, width, height } = places[card];
      const before = await busyMs();
      await press(x + width / 2, y + height / 2);
      await page.waitForTimeout(FLIP_MS);
      return (await busyMs()) - before;
    }
    const times = [];
    while (times.length < FLIPS_A_TURN) {
      times.push(await flip(5));
      // With this seed the two do not match, so both turn back.
      await flip(10);
      await page.waitForTimeout(FLIP_MS / 2);
    }
    return times;
  }
  return onPage(body, measure, { hasTouch: by === 'touch' });
}

/** Each page's median flip. They take turns, so that a busy spell of the machine falls on all alike. */
export async function flipTimes(pages, by) {
  const times = pages.map(() => []);
  for (let turn = 0; turn < TURNS; turn++)
    for (const [index, body] of pages.entries()) times[index].push(...(await flipsOn(body, by)));
  return times.map((flips) => percentile(flips, 0.5));
}
