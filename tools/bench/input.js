import { onPage, script } from './stage.js';
import { percentile } from './statistics.js';

/** Runs in the page: the time from each press to the end of the layout that it causes. */
async function timePresses(game) {
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const buttons = { 'spell-pad': '[part=check]', 'flash-deck': '[part=reveal], [part~=rate]' }[game.localName];
  const pieces = () => [
    ...game.shadowRoot.querySelectorAll(buttons ?? '[part~=card]:not([part~=face-up], [part~=matched]), [part~=pad]'),
  ];
  const isSimon = game.localName === 'simon-board';
  let sequence = [];
  const times = [];
  game.start?.();
  while (times.length < 100) {
    if (game.phase === 'won' || (game.phase === 'lost' && game.localName !== 'clicky-deck'))
      await wait(600, game.start());
    if (isSimon && !sequence.length) {
      await wait(300);
      for (let last = -1; !game.matches(':state(listening)'); await wait(20)) {
        const lit = pieces().findIndex((pad) => pad.part.contains('lit'));
        if (lit >= 0 && last < 0) sequence.push(lit);
        last = lit;
      }
    }
    if (game.localName === 'spell-pad') {
      const [one, other] = game.shadowRoot.querySelector('[part~=prompt]').textContent.split('×');
      game.shadowRoot.querySelector('input').value = one * other;
    }
    const piece = pieces()[isSimon ? sequence.shift() : (times.length * 7) % pieces().length];
    const start = performance.now();
    piece.click();
    while (game.isUpdatePending) await game.updateComplete;
    void game.offsetHeight;
    times.push(performance.now() - start);
    await wait(130);
  }
  return times;
}

/** 100 presses, with sound on and the processor slowed four times. */
export function pressTimes(tag, attributes = '', children = '') {
  return onPage(`${script(tag)}<${tag} ${attributes}>${children}</${tag}>`, async (page, cdp) => {
    await page.locator('[part~=card], [part~=pad]').first().waitFor();
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    return page.locator(tag).evaluate(timePresses);
  });
}

/** Milliseconds from each of six real clicks on a new page to the end of the frame that draws it. */
function clicksOnNewPage(tag) {
  const watch = `<script>window.drawn = [];
    addEventListener('pointerdown', ({ timeStamp }) => (window.downAt = timeStamp), true);
    addEventListener('${tag === 'reflex-pad' ? 'pointerdown' : 'click'}', () => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => drawn.push(performance.now() - downAt);
      port2.postMessage(0);
    }), true)</script>`;
  return onPage(`${watch}${script(tag)}<${tag} seed="1"></${tag}>`, async (page) => {
    const pieces = page.locator(tag === 'simon-board' ? '[part=start]' : '[part~=card], [part~=pad]');
    await pieces.first().waitFor();
    for (let press = 0; press < 6; press++) {
      await page.waitForTimeout(600);
      await pieces.nth(press % (await pieces.count())).click({ force: true });
    }
    await page.waitForFunction('drawn.length === 6');
    return page.evaluate('drawn');
  });
}

/** The median first press of five new pages, and the median later one. */
export async function firstPress(tag) {
  const pages = [];
  while (pages.length < 5) pages.push(await clicksOnNewPage(tag));
  return [pages.map(([first]) => first), pages.flatMap(([, ...later]) => later)].map((times) => percentile(times, 0.5));
}

/** The worst error of ten holds whose release arrives while the page is blocked for 200 ms. */
export function reflexError() {
  return onPage(`${script('reflex-pad')}<reflex-pad rounds="11"></reflex-pad>`, async (page, cdp) => {
    const send = (type, timestamp) =>
      cdp.send('Input.dispatchKeyEvent', { type, key: ' ', timestamp: timestamp / 1000 });
    await page.locator('[part~=pad]').focus();
    const errors = [];
    for (let round = 0; round < 10; round++) {
      const downAt = Date.now();
      await send('keyDown', downAt);
      await page.evaluate('setTimeout(() => { for (const start = Date.now(); Date.now() - start < 200; ); }, 400)');
      await page.waitForTimeout(500);
      const upAt = Date.now();
      await send('keyUp', upAt);
      errors.push(Math.abs((await page.locator('[part=clock]').textContent()) * 1000 - (upAt - downAt)));
    }
    return Math.max(...errors);
  });
}

/** Median milliseconds to take a list and show its first deal, and then to deal again. */
export function dealTime(count) {
  const measure = async (game, length) => {
    const time = async (change) => {
      const start = performance.now();
      change();
      await game.updateComplete;
      void game.offsetHeight;
      return performance.now() - start;
    };
    const runs = [];
    for (let run = 0; run < 9; run++) {
      const cards = Array.from({ length }, (_, card) => ({ text: `word ${run} ${card}`, match: `Wort ${card}` }));
      runs.push([await time(() => (game.cards = cards)), await time(() => game.reset())]);
    }
    return runs;
  };
  return onPage(`${script('memory-grid')}<memory-grid pairs="8"></memory-grid>`, async (page) => {
    const runs = await page.locator('memory-grid').evaluate(measure, count);
    return [0, 1].map((column) =>
      percentile(
        runs.map((run) => run[column]),
        0.5,
      ),
    );
  });
}
