import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { JSDOM, VirtualConsole } from 'jsdom';

// As Jest and Vitest do, make jsdom's window the global object.
const errors = [];
const virtualConsole = new VirtualConsole().on('jsdomError', (error) => errors.push(error.message));
const { window } = new JSDOM('<html lang="de">', { url: 'http://localhost/', pretendToBeVisual: true, virtualConsole });
for (const name of Object.getOwnPropertyNames(window)) {
  if (!(name in globalThis) || /Event|Abort|FormData/.test(name)) globalThis[name] = window[name];
}
Object.assign(globalThis, { addEventListener: window.addEventListener.bind(window) });
await import('playtag');

for (const tag of ['simon-board', 'memory-grid', 'clicky-deck', 'reflex-pad']) {
  test(`<${tag}> mounts, plays and unmounts in jsdom`, async () => {
    document.body.innerHTML = `<form><${tag} id="g" name="n" required theme="xmas"></${tag}><game-leaderboard for="g"></game-leaderboard></form>`;
    const game = document.getElementById('g');
    await game.updateComplete;
    game.start();
    game.shadowRoot.querySelector('[part~=card], [part~=pad]').click();
    await settle();
    assert.equal(game.phase, 'playing');
    game.reset();
    await settle();
    document.body.replaceChildren();
    await settle();
    assert.deepEqual(errors, []);
  });
}
