/** Real keys and a real mouse in every engine. A step is `[keyDown | keyUp, key]`, `[pointerMove, x, y]`, `[pointerDown]` or `[pointerUp]`. */
export const inputPlugin = {
  name: 'input',
  async executeCommand({ command, payload: steps, session }) {
    if (command !== 'input') return undefined;
    if (session.browser.input) {
      await session.browser.input(steps);
      return true;
    }
    const { keyboard, mouse } = session.browser.getPage(session.id);
    const perform = {
      keyDown: (key) => keyboard.down(key),
      keyUp: (key) => keyboard.up(key),
      pointerMove: (x, y) => mouse.move(x, y),
      pointerDown: () => mouse.down(),
      pointerUp: () => mouse.up(),
    };
    for (const [kind, ...values] of steps) await perform[kind](...values);
    return true;
  },
};
