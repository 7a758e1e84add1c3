// Playwright cannot drive Debian's Firefox, so this is the main job of sharing.e2e.js again, through Puppeteer.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { onPath } from '../../tools/chrome.js';
import { serve } from '../../tools/server.js';
import { asTable, WORDS } from '../support/words.js';

const site = await serve('site');
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: onPath(['firefox-esr', 'firefox']) });
const errors = [];

after(async () => {
  await browser.close();
  site.close();
});

async function visit(url, viewport) {
  const page = await browser.newPage();
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.setViewport(viewport);
  await page.goto(url);
  return page;
}

const click = (page, selector) => page.locator(selector).click();
const withText = (tag, text) => `${tag}::-p-text(${text})`;
/** Puppeteer's own waiting does not notice a change inside a shadow root. */
const inside = (page, tag, selector) =>
  page.waitForFunction(
    (host, inner) => document.querySelector(host)?.shadowRoot?.querySelector(inner),
    {},
    tag,
    selector,
  );
const nameOf = (card) => card.evaluate(({ ariaLabel }) => ariaLabel.replace(/, card.*/, ''));

async function paste(page, selector, text) {
  await click(page, selector);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.down('Control');
  await page.keyboard.press('v');
  await page.keyboard.up('Control');
}

async function match(phone, { miss }) {
  const open = (side) => `[part~=${side}]:not([part~=matched])`;
  const slips = new Set([miss]);
  for (let move = 0; move <= Object.keys(WORDS).length + 1; move++) {
    const prompt = await inside(phone, 'match-board', open('prompt'));
    const word = await nameOf(prompt);
    const answers = await phone.$$(`match-board >>> ${open('answer')}`);
    const names = await Promise.all(answers.map(nameOf));
    const isRight = !slips.delete(word);
    await prompt.asLocator().click();
    await answers[names.findIndex((name) => (name === WORDS[word]) === isRight)].asLocator().click();
  }
}

test('in Firefox, 40 pasted words become a link that is won at a phone’s size, and its result is pasted back', async () => {
  const builder = await visit(`${site.url}/builder.html`, { width: 1200, height: 800 });
  await click(builder, '.tiles label:nth-child(2)');
  await click(builder, withText('nav a', 'Cards'));
  await paste(builder, '#pasted', asTable(WORDS));
  await click(builder, withText('button', 'Add 40 cards'));
  await builder.waitForSelector(withText('.state', 'Saved'));
  await builder.reload();
  await click(builder, withText('nav a', 'Share'));
  const link = await (await builder.waitForSelector(withText('a', 'Open the link'))).evaluate(({ href }) => href);

  const phone = await visit(link, { width: 360, height: 640 });
  await match(phone, { miss: 'cat' });
  await (await inside(phone, 'match-board', '[part~=pupil]')).asLocator().click();
  await phone.keyboard.type('Ada');
  await click(phone, 'match-board >>> [part~=hand-in]');
  const result = await (await inside(phone, 'match-board', '[part~=result-code]')).evaluate(({ value }) => value);

  await builder.bringToFront();
  await click(builder, withText('nav a', 'Results'));
  await paste(builder, '#handed-in', `My homework: ${result}`);
  await builder.waitForSelector('.marks');
  const texts = await builder.$$eval('.marks tbody :is(th, th + td), .missed bdi', (cells) =>
    cells.map(({ innerText }) => innerText),
  );
  assert.deepEqual([texts, errors], [['Ada', '98%', 'cat – gato'], []]);
});
