import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { JSDOM, VirtualConsole } from 'jsdom';
import sinon from 'sinon';
import { games } from '../../tools/build/folders.js';

// As Jest and Vitest do, make jsdom's window the global object.
const errors = [];
const virtualConsole = new VirtualConsole().on('jsdomError', (error) => errors.push(error.message));
const { window } = new JSDOM('<html lang="de">', { url: 'http://localhost/', pretendToBeVisual: true, virtualConsole });
for (const name of Object.getOwnPropertyNames(window)) {
  if (!(name in globalThis) || /Event|Abort|FormData/.test(name)) globalThis[name] = window[name];
}
Object.assign(globalThis, { addEventListener: window.addEventListener.bind(window) });
await import('playtag');
const { win } = await import('playtag/testing');

/** Where a press on a card is not yet a move. */
const SECOND_PRESS = { 'match-board': 'answer', 'spell-pad': 'hint', 'flash-deck': 'rate-good' };

for (const { tag } of games()) {
  test(`<${tag}> mounts, plays and unmounts in jsdom`, async (t) => {
    const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    t.after(() => clock.restore());
    document.body.innerHTML = `<form><${tag} id="g" name="n" required theme="xmas"></${tag}><game-leaderboard for="g"></game-leaderboard></form>`;
    const game = document.getElementById('g');
    while (game.phase === 'loading') await new Promise(setImmediate);
    await game.updateComplete;
    game.start();
    // Simon takes no press until it has shown its first step.
    clock.tick(1500);
    game.shadowRoot.querySelector('[part~=card], [part~=pad]').click();
    await game.updateComplete;
    if (SECOND_PRESS[tag]) game.shadowRoot.querySelector(`[part~=${SECOND_PRESS[tag]}]`).click();
    assert.equal(game.record.moves.length, 1);
    await win(game);
    assert.deepEqual(
      [game.phase, game.shadowRoot.querySelector('[part=score]').textContent],
      ['won', String(game.score)],
    );
    game.reset();
    await settle();
    document.body.replaceChildren();
    await settle();
    assert.deepEqual(errors, []);
  });
}
