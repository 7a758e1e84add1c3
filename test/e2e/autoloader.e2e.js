import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzippedSize } from '../../tools/bench/sizes.js';
import { elements } from '../../tools/build/folders.js';
import { serve } from '../../tools/server.js';
import { newPage, publish, reaches, script, winClicky } from '../support/e2e.js';

const AUTOLOADER = script('autoloader');

/** `asked` lists the files of dist/ that the page asks for, with their queries, but no parts. */
async function openWatched(markup, { prepare, headers } = {}) {
  const page = await newPage();
  const asked = [];
  page.on('request', (request) => asked.push(...(/dist\/([^/]+)$/.exec(request.url())?.slice(1) ?? [])));
  await prepare?.(page);
  await page.goto(publish(markup, headers));
  return { page, asked };
}

const add = (page, markup) => page.evaluate((each) => document.body.insertAdjacentHTML('beforeend', each), markup);

test('the autoloader is under 1 kB gzipped', () => {
  assert.ok(gzippedSize('autoloader.js') < 1000, `${gzippedSize('autoloader.js')} bytes`);
});

test('it asks once for each tag that is there or comes later, and for no other', async () => {
  const { page, asked } = await openWatched(
    `${AUTOLOADER}<clicky-deck card-count="2"></clicky-deck><no-game></no-game><math><annotation-xml></annotation-xml></math>
    <form><input name="localName"></form>`,
  );
  await winClicky(page);
  assert.deepEqual(asked, ['autoloader.js', 'clicky-deck.js']);
  await add(page, 'text<div><p><simon-board></simon-board><simon-board></simon-board></p></div><clicky-deck>');
  await reaches(page, 'ready', 'simon-board');
  assert.deepEqual(asked.slice(2), ['simon-board.js']);
});

test('it knows every element, also from another origin and under a strict policy', async (t) => {
  const cdn = await serve('.');
  t.after(cdn.close);
  const tags = elements().map(({ tag }) => tag);
  const policy = `default-src 'self' ${cdn.url}; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'`;
  const markup = script('autoloader', cdn.url) + tags.map((tag) => `<${tag}></${tag}>`).join('');
  const { page } = await openWatched(markup, { headers: { 'content-security-policy': policy } });
  for (const tag of tags) await page.locator(`${tag}:defined`).waitFor({ state: 'attached' });
  for (const tag of tags) assert.ok(cdn.requests.includes(`/dist/${tag}.js`), tag);
});

test('it passes its ?ver= on, and a property that was set meanwhile holds', async () => {
  const { page, asked } = await openWatched(
    '<script type="module" src="/dist/autoloader.js?ver=6.4"></script><clicky-deck id="g"></clicky-deck><script>g.cards = ["a", "bee"]</script>',
  );
  await page.getByText('bee').waitFor();
  assert.deepEqual(asked, ['autoloader.js?ver=6.4', 'clicky-deck.js?ver=6.4']);
});

test('it looks into open shadow roots, also of elements that are defined later, and is shown closed ones', async () => {
  const { page } = await openWatched(
    `${AUTOLOADER}<div id="outer"><template shadowrootmode="open"><simon-board></simon-board><late-host></late-host></template></div>`,
  );
  await reaches(page, 'ready', 'simon-board');
  await page.locator('#outer').evaluate((outer) => outer.shadowRoot.append(document.createElement('reflex-pad')));
  await reaches(page, 'ready', 'reflex-pad');
  await page.evaluate(() => {
    class Host extends HTMLElement {
      connectedCallback() {
        this.attachShadow({ mode: 'open' }).innerHTML = '<clicky-deck></clicky-deck>';
      }
    }
    customElements.define('late-host', Host);
  });
  await reaches(page, 'ready', 'clicky-deck');
  const name = await page.evaluate(async () => {
    const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' });
    (await import('/dist/autoloader.js')).discover(root);
    root.innerHTML = '<match-board></match-board>';
    await customElements.whenDefined('match-board');
    return root.firstChild.matches(':defined') && root.firstChild.localName;
  });
  assert.equal(name, 'match-board');
});

test('after a failed download it asks again under a new address: later, and when the network is back', async () => {
  const prepare = async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.route('**/simon-board.js*', (route) => route.fulfill({ status: 503 }), { times: 2 });
    page.on('console', (message) => message.text().includes('imported module') && failed());
  };
  let failed;
  const failure = () => new Promise((resolve) => (failed = resolve));
  const first = failure();
  const { page, asked } = await openWatched(`${AUTOLOADER}<simon-board></simon-board>`, { prepare });
  await first;
  await Promise.all([failure(), page.clock.runFor(1000)]);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await reaches(page, 'ready');
  assert.deepEqual(asked.slice(1), ['simon-board.js', 'simon-board.js?retry=1', 'simon-board.js?retry=2']);
});

for (const files of [
  ['autoloader', 'playtag'],
  ['playtag', 'autoloader'],
  ['autoloader', 'simon-board'],
]) {
  test(`a page with ${files.join('.js and then ')}.js downloads nothing twice`, async () => {
    const { page, asked } = await openWatched(
      `${files.map((file) => script(file)).join('')}<simon-board></simon-board>`,
    );
    await reaches(page, 'ready');
    assert.deepEqual(asked.sort(), files.map((file) => `${file}.js`).sort());
  });
}

test('it steps in for a playtag.js that does not come', async () => {
  const prepare = (page) => page.route('**/playtag.js', (route) => route.fulfill({ status: 404 }));
  const { page, asked } = await openWatched(`${AUTOLOADER}${script()}<simon-board></simon-board>`, { prepare });
  await reaches(page, 'ready');
  assert.equal(asked.at(-1), 'simon-board.js');
});
