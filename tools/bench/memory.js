import { onPage, script } from './stage.js';

/** Runs in the page before anything else: counts what a game might leave running, or leave behind. */
function instrument() {
  window.counts = { callbacks: 0, contexts: 0, objectUrls: 0 };
  window.audioNodes = [];
  const wrap = (owner, name, replace) => (owner[name] = replace(owner[name]));
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    wrap(
      window,
      name,
      (schedule) =>
        (callback, ...rest) =>
          schedule((...args) => (window.counts.callbacks++, callback(...args)), ...rest),
    );
  }
  wrap(
    window,
    'AudioContext',
    (Context) =>
      function () {
        window.counts.contexts++;
        return new Context();
      },
  );
  wrap(
    AudioNode.prototype,
    'connect',
    (connect) =>
      function (...to) {
        window.audioNodes.push(new WeakRef(this));
        return connect.apply(this, to);
      },
  );
  wrap(URL, 'createObjectURL', (create) => (blob) => (window.counts.objectUrls++, create(blob)));
  wrap(URL, 'revokeObjectURL', (revoke) => (url) => (window.counts.objectUrls--, revoke(url)));
}

const prepare = (page) => page.addInitScript(instrument);

async function collect(page, cdp) {
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(300);
    await cdp.send('HeapProfiler.collectGarbage');
  }
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  return { script: usedSize, ...(await cdp.send('Memory.getDOMCounters')) };
}

/** Fifty games that have each been pressed once and reset. */
export function idleCost(tag) {
  const mount = async ([name, count]) => {
    for (let made = 0; made < count; made++) {
      const game = document.body.appendChild(document.createElement(name));
      while (game.phase === 'loading') await new Promise((resolve) => setTimeout(resolve));
      await game.updateComplete;
      game.shadowRoot.querySelector('[part~=card], [part~=pad]').click();
      game.reset?.();
    }
  };
  const measure = async (page, cdp) => {
    await page.evaluate(mount, [tag, 1]);
    const before = await collect(page, cdp);
    await page.evaluate(mount, [tag, 50]);
    const after = await collect(page, cdp);
    await page.evaluate('counts.callbacks = 0');
    await page.waitForTimeout(3000);
    const { callbacks, contexts } = await page.evaluate('counts');
    return {
      callbacks,
      contexts,
      scriptKb: (after.script - before.script) / 50_000,
    };
  };
  return onPage(`${script(tag)}<body>`, measure, { prepare });
}

/** What is still there after `count` games, made from `markups` in turn, were mounted, played and removed. */
export function leftBehind(markups, count) {
  const churn = async ([all, total]) => {
    window.games = [];
    for (let made = 0; made < total; made++) {
      document.body.innerHTML = all[made % all.length];
      const game = document.body.firstElementChild;
      window.games.push(...[...document.body.children].map((element) => new WeakRef(element)));
      while (game.phase === 'loading') await new Promise((resolve) => setTimeout(resolve));
      game.start();
      await game.updateComplete;
      for (const piece of game.shadowRoot.querySelectorAll('[part~=card], [part~=pad]')) piece.click();
      await new Promise(requestAnimationFrame);
    }
    document.body.replaceChildren();
  };
  const measure = async (page, cdp) => {
    const play = async (total) => {
      await page.evaluate(churn, [markups, total]);
      await page.waitForTimeout(2000);
      return collect(page, cdp);
    };
    const before = await play(markups.length * 2);
    const after = await play(count);
    const alive = (list) => page.evaluate(`${list}.filter((reference) => reference.deref()).length`);
    return {
      elements: await alive('games'),
      listeners: after.jsEventListeners - before.jsEventListeners,
      audioNodes: await alive('audioNodes'),
      objectUrls: await page.evaluate('counts.objectUrls'),
    };
  };
  return onPage(`${script('playtag')}<body>`, measure, { prepare });
}
