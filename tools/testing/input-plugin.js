import { Key } from 'webdriverio';

function withWebDriver(driver, steps) {
  const actions = steps.map(([type, first, y]) => {
    if (type === 'pointerMove') return { type, x: first, y, duration: 0 };
    return type.startsWith('key') ? { type, value: Key[first] ?? first } : { type, button: 0 };
  });
  const source = steps[0][0].startsWith('key')
    ? { type: 'key', id: 'keys' }
    : { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } };
  return driver.performActions([{ ...source, actions }]);
}

async function withPuppeteer({ keyboard, mouse }, steps) {
  const perform = {
    keyDown: (key) => keyboard.down(key),
    keyUp: (key) => keyboard.up(key),
    pointerMove: (x, y) => mouse.move(x, y),
    pointerDown: () => mouse.down(),
    pointerUp: () => mouse.up(),
  };
  for (const [kind, ...values] of steps) await perform[kind](...values);
}

/** Real keys and a real mouse in every engine. A step is `[keyDown | keyUp, key]`, `[pointerMove, x, y]`, `[pointerDown]` or `[pointerUp]`. */
export const inputPlugin = {
  name: 'input',
  async executeCommand({ command, payload: steps, session: { id, browser } }) {
    if (command !== 'input') return undefined;
    await (browser.type === 'webdriver'
      ? withWebDriver(browser.driver, steps)
      : withPuppeteer(browser.getPage(id), steps));
    return true;
  },
};
