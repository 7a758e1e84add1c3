// A campaign in Debian's WordPress, with no plugin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startWordPress } from '../../tools/testing/wordpress.js';
import { button } from '../support/builder.js';
import { PRIZE, withCampaign } from '../support/campaigns.js';
import { part } from '../support/e2e.js';
import { dataUrl, spellingGame, WORDS } from '../support/publishing.js';
import { visit } from '../support/pupils.js';
import { claim, codeShown, saveAs, spell } from '../support/visitors.js';

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const PICTURE = dataUrl(
  'image/svg+xml',
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>',
);

/** What the block editor makes of a pasted link. */
const embedBlock = (url) => `<!-- wp:embed {"url":"${url}","type":"rich","providerNameSlug":"playtag"} -->
<figure class="wp-block-embed is-type-rich is-provider-playtag wp-block-embed-playtag"><div class="wp-block-embed__wrapper">
${url}
</div></figure>
<!-- /wp:embed -->`;

test('an author’s pasted link becomes the game, with its picture, leaderboard and prize, on a phone', async (context) => {
  const data = spellingGame(undefined, {
    handIn: false,
    settings: { saveProgress: 'on' },
    looks: { winLink: 'example.org/shop', winLabel: 'Shop' },
  });
  data.cards[0].front.image = PICTURE;
  const { server, key, game } = await withCampaign({}, data, { ORIGINS: 'https://shop.example' });
  const wordpress = await startWordPress(server.port);
  context.after(() => wordpress.close());
  const text = '<!-- wp:paragraph --><p>Play and win.</p><!-- /wp:paragraph -->';
  const page = await wordpress.post('author', text + embedBlock(game.url));
  await game.ask('PUT', '/campaign', { sharesBoard: true, prize: PRIZE, codes: ['CODE-A'], page });

  const visitor = await visit(page, PHONE);
  const frame = visitor.locator('iframe.wp-embedded-content');
  const { x, width, height } = await frame.boundingBox();
  assert.equal(await frame.getAttribute('sandbox'), 'allow-scripts');
  assert.ok(x >= 0 && x + width <= 360 && width > 280 && height >= 600 && height <= 700, `${x}, ${width} by ${height}`);
  await frame.scrollIntoViewIfNeeded();
  const embedded = frame.contentFrame();
  assert.ok(
    await part(embedded, 'prompt')
      .locator('img')
      .evaluate((image) => image.decode().then(() => image.naturalWidth)),
  );
  await spell(embedded, Object.values(WORDS));
  await embedded.getByText('Shop: https://example.org/shop').waitFor();
  await claim(embedded, 'ada@example.org');
  assert.equal(await codeShown(embedded), 'CODE-A');
  await saveAs(embedded, 'Ada');
  await part(embedded, 'entry')
    .filter({ hasText: /1\s*Ada/ })
    .waitFor();
  await part(embedded, 'share').click();
  assert.ok((await part(embedded, 'link').inputValue()).startsWith(`${page}#playtag=`));
  assert.doesNotMatch(await visitor.content(), /CODE-A/);

  // A link in the classic editor, and the builder's iframe from a user who may post one.
  const builder = await visit(`${server.url}/builder.html#key=${key}`);
  await button(builder, 'Link to Week 1').click();
  const iframe = await builder.locator('.publishing pre', { hasText: '<iframe' }).textContent();
  for (const [user, content] of [
    ['author', `<p>Play and win.</p>\n\n${game.url}\n`],
    ['admin', `${text}<!-- wp:html -->${iframe}<!-- /wp:html -->`],
  ]) {
    const reader = await visit(await wordpress.post(user, content), { viewport: { width: 1366, height: 768 } });
    const [column, box] = await Promise.all([
      reader.getByText('Play and win.').boundingBox(),
      reader.locator('main iframe').boundingBox(),
    ]);
    assert.deepEqual([user, box.x, box.width], [user, column.x, column.width]);
    await reader.locator('main iframe').scrollIntoViewIfNeeded();
    await part(reader.frameLocator('main iframe'), 'entry').getByText('Ada').waitFor();
  }
});
