// Fingers, a pen, a mouse and keys, on a page that has a life of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, part, reaches, script, server, winClicky } from '../support/e2e.js';
import { track } from '../support/files.js';

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } };
const LONG_PAGE = '<div style="height:3000px"></div>';

async function centreOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Events carry their own times, so that a slow machine cannot stretch a double tap. */
async function handsOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, timestamp) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  const pointer = (pointerType) => async (point, at, seconds, clickCount) => {
    const event = { ...point, pointerType, button: 'left', clickCount };
    await cdp.send('Input.dispatchMouseEvent', { ...event, type: 'mousePressed', timestamp: at });
    await cdp.send('Input.dispatchMouseEvent', { ...event, type: 'mouseReleased', timestamp: at + seconds });
  };
  const presses = {
    mouse: pointer('mouse'),
    pen: pointer('pen'),
    async finger(point, at, seconds) {
      await touch('touchStart', [point], at);
      await touch('touchEnd', [], at + seconds);
    },
  };
  return {
    async press(hand, element, { times = 1, seconds = 0.04 } = {}) {
      const [point, at] = [await centreOf(element), Date.now() / 1000];
      for (let count = 0; count < times; count++) await presses[hand](point, at + count * 0.12, seconds, count + 1);
    },
    async swipeUp(element) {
      const [{ x, y }, at] = [await centreOf(element), Date.now() / 1000];
      await touch('touchStart', [{ x, y }], at);
      for (let step = 1; step <= 6; step++) await touch('touchMove', [{ x, y: y - step * 20 }], at + step * 0.02);
      await touch('touchEnd', [], at + 0.14);
    },
  };
}

const movesOf = (page, tag) => page.locator(tag).evaluate(({ record }) => record?.moves.length ?? 0);
const phaseOf = (page, tag) => page.locator(tag).evaluate(({ phase }) => phase);

for (const tag of ['reflex-pad', 'simon-board', 'memory-grid', 'clicky-deck']) {
  test(`a swipe that starts on an idle <${tag}> scrolls the page, and plays nothing`, async () => {
    const page = await open(`${script()}<${tag}></${tag}>${LONG_PAGE}`, PHONE);
    await reaches(page, 'ready');
    await (await handsOn(page)).swipeUp(page.locator('[part~=pad], [part~=card]').last());
    await page.waitForFunction(() => scrollY > 50);
    assert.deepEqual([await phaseOf(page, tag), await movesOf(page, tag)], ['ready', 0]);
  });
}

for (const hand of ['finger', 'pen', 'mouse']) {
  const device = hand === 'finger' ? PHONE : {};

  test(`a double tap with a ${hand} is one press of a clicky card, and leaves a pairs card up`, async () => {
    for (const tag of ['clicky-deck', 'memory-grid']) {
      const page = await open(`${script()}<${tag} seed="twice"></${tag}>`, device);
      await reaches(page, 'ready');
      await (await handsOn(page)).press(hand, part(page, 'card').nth(5), { times: 2 });
      await reaches(page, 'playing');
      assert.equal(await movesOf(page, tag), 1, tag);
    }
  });

  test(`a ${hand} holds the reflex pad, and presses Simon's`, async () => {
    const reflex = await open(`${script()}<reflex-pad></reflex-pad>`, device);
    await reaches(reflex, 'ready');
    await (await handsOn(reflex)).press(hand, part(reflex, 'pad'), { seconds: 1.5 });
    assert.match(await part(reflex, 'clock').innerText(), /^1\.(499|50[01])$/);

    const simon = await open(`${script()}<simon-board></simon-board>`, device);
    const hands = await handsOn(simon);
    await hands.press(hand, part(simon, 'start'));
    await reaches(simon, 'listening');
    await hands.press(hand, part(simon, 'pad').first());
    assert.equal(await movesOf(simon, 'simon-board'), 1);
  });
}

for (const hand of ['finger', 'pen']) {
  test(`a ${hand} that brushes Simon's Start or Strict leaves the game, and a second tap starts over`, async () => {
    const page = await open(`${script()}<simon-board></simon-board>`, hand === 'finger' ? PHONE : {});
    const hands = await handsOn(page);
    const seed = () => page.locator('simon-board').evaluate(({ record }) => record.seed);
    await hands.press(hand, part(page, 'start'));
    await reaches(page, 'listening');
    const first = await seed();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 200);
    for (const name of ['strict', 'start']) await hands.press(hand, part(page, name));
    assert.deepEqual([await seed(), await part(page, 'message').innerText()], [first, 'Tap again to start over.']);
    // Any sooner, it would be the second half of a double tap.
    await page.clock.runFor(500);
    await hands.press(hand, part(page, 'start'));
    assert.notEqual(await seed(), first);
  });
}

test("a page that is scrolled past clicky's top stays where it is at a press", async () => {
  const page = await open(`${script()}<clicky-deck seed="anchor"></clicky-deck>${LONG_PAGE}`, PHONE);
  await reaches(page, 'ready');
  const top = Math.round((await part(page, 'board').boundingBox()).y) + 20;
  await page.evaluate((y) => scrollTo(0, y), top);
  await (await handsOn(page)).press('finger', part(page, 'card').last());
  await reaches(page, 'playing');
  await page.waitForFunction(() =>
    document
      .querySelector('clicky-deck')
      .shadowRoot.getAnimations()
      .every(({ playState }) => playState === 'finished'),
  );
  assert.equal(await page.evaluate(() => scrollY), top);
});

test("a slide deck does not hear the keys that a game uses, and hears the others and slotted content's", async () => {
  const page = await open(`${script()}<memory-grid><button slot="footer">Ours</button></memory-grid><script>
    window.heard = [];
    for (const type of ['keydown', 'keyup']) document.addEventListener(type, (event) => (heard.push(event.key), event.preventDefault()));
  </script>`);
  await part(page, 'card').first().focus();
  for (const key of ['ArrowRight', ' ', 'PageDown']) await page.keyboard.press(key);
  assert.match(await part(page, 'face-up').getAttribute('aria-label'), /card 2 of 16$/);
  await page.getByText('Ours').press('ArrowLeft');
  assert.deepEqual(await page.evaluate(() => window.heard), ['PageDown', 'PageDown', 'ArrowLeft', 'ArrowLeft']);
});

test("music that the page's first touch may not start comes at its release", async () => {
  server.pages.set('/song.wav', { body: track({ bpm: 110, seconds: 5 }), headers: { 'content-type': 'audio/wav' } });
  // The driver counts as a user, so this stands in for the browser's rule: a touch gives leave only as it ends.
  const rule = `<script>
    window.played = [];
    let allowed = false;
    addEventListener('pointerup', () => (allowed = true), true);
    HTMLMediaElement.prototype.play = async () => {
      played.push(allowed);
      if (!allowed) throw new DOMException('', 'NotAllowedError');
    };
  </script>`;
  const page = await open(`${rule}${script()}<reflex-pad music="/song.wav"></reflex-pad>`, PHONE);
  await reaches(page, 'ready');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await centreOf(part(page, 'pad'))] });
  await page.waitForFunction(() => window.played.length);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.waitForFunction(() => window.played.at(-1));
  assert.equal(await page.evaluate(() => window.played[0]), false);
});

test('the full-screen button fills the screen with the game, which plays on, and gives it back', async () => {
  const page = await open(`${script()}<clicky-deck fullscreen card-count="3" style="width:400px"></clicky-deck>`);
  const game = page.locator('clicky-deck');
  const pressed = (state) =>
    part(page, 'fullscreen')
      .and(page.locator(`[aria-pressed=${state}]`))
      .waitFor();
  await part(page, 'fullscreen').click();
  await pressed(true);
  assert.ok(await game.evaluate((it) => it.offsetWidth === innerWidth && it.offsetHeight === innerHeight));
  await winClicky(page);
  await part(page, 'fullscreen').click();
  await pressed(false);
  assert.equal(await game.evaluate(({ offsetWidth }) => offsetWidth), 400);
});

test('there is no full-screen button in a frame that may not have it', async () => {
  const page = await open(
    `<iframe allow="fullscreen 'none'" srcdoc='${script()}<simon-board fullscreen></simon-board>'></iframe>`,
  );
  await part(page.frameLocator('iframe'), 'mute').waitFor();
  assert.equal(await part(page.frameLocator('iframe'), 'fullscreen').count(), 0);
});
