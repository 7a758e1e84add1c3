// A pupil in a browser, on a published game's page.
import { newPage, part } from './e2e.js';

export async function visit(url, options = {}, context = undefined) {
  const page = await newPage(options, context);
  await page.goto(url);
  return page;
}

export async function giveName(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.keyboard.press('Enter');
  await page.evaluate(() => customElements.whenDefined('game-report').then(() => {}));
}

export async function type(page, answers) {
  for (const answer of answers) {
    await part(page, 'input').fill(answer);
    await page.keyboard.press('Enter');
  }
}

export const handedIn = (page, name) => page.getByText(`Handed in as ${name}.`).waitFor();

/** Ends any game. The page takes only its own server's scripts, so the player comes as one of those. */
export async function finish(page, tag) {
  await page.route('**/lib/**', (route) => route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }));
  await page.locator(`${tag}:is(:state(ready), :state(playing))`).waitFor({ state: 'attached' });
  await page.evaluate(async (tag) => {
    const { win, lose } = await import('/lib/testing.js');
    await (tag === 'simon-board' ? lose : win)(document.querySelector(tag));
  }, tag);
}
