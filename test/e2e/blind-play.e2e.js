// Each game, won with the keyboard alone, from nothing but Chromium's accessibility tree and the ticks that are heard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newPage, publish, reaches, script } from '../support/e2e.js';

async function sitDown(markup) {
  const page = await newPage();
  await page.clock.install({ time: 0 });
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.sounds = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.sounds++;
      start.apply(this, when);
    };
  });
  await page.goto(publish(script() + markup));
  await reaches(page, 'ready');
  await page.clock.pauseAt(3_600_000);
  const cdp = await page.context().newCDPSession(page);
  const tree = async () => (await cdp.send('Accessibility.getFullAXTree')).nodes;
  const has = (node, name) => node.properties?.some((property) => property.name === name && property.value.value);
  const player = {
    press: (key) => page.keyboard.press(key),
    wait: (ms) => page.clock.runFor(ms),
    sounds: () => page.evaluate(() => window.sounds),
    focus: async () =>
      (await tree()).findLast((node) => has(node, 'focused') && /button|textbox/.test(node.role.value))?.name.value,
    async heard() {
      const nodes = await tree();
      const { childIds } = nodes.find((node) => has(node, 'live'));
      return nodes
        .filter(({ nodeId }) => childIds.includes(nodeId))
        .map((node) => node.name.value)
        .join(' ');
    },
    async goTo(position) {
      await player.press('Home');
      for (let step = 1; step < position; step++) await player.press('ArrowRight');
    },
  };
  await player.press('Tab');
  return player;
}

test('Simon, by the names of its steps', async () => {
  const player = await sitDown('<simon-board levels="4" pads="2" seed="blind"></simon-board>');
  assert.equal(await player.focus(), 'Start');
  await player.press('Enter');
  for (let level = 1; level <= 4; level++) {
    const steps = [];
    for (let last = await player.heard(); last !== 'Your turn';) {
      await player.wait(200);
      const heard = await player.heard();
      if (heard !== last && /^\d (circle|triangle)/.test(heard)) steps.push(heard[0]);
      last = heard;
    }
    assert.equal(steps.length, level);
    for (const step of steps) await player.press(step);
  }
  assert.match(await player.heard(), /You win!.*Score 4/);
});

test('pairs, by what each turned card says', async () => {
  const player = await sitDown('<memory-grid pairs="4" seed="blind"></memory-grid>');
  const turn = async (position) => {
    await player.goTo(position);
    assert.equal(await player.focus(), `Face down, card ${position} of 8`);
    await player.press('Enter');
    return player.heard();
  };
  const positions = new Map();
  for (let position = 1; position <= 8; position++) {
    const [face] = (await turn(position)).split(',');
    positions.set(face, [...(positions.get(face) ?? []), position]);
    await player.press('Enter');
  }
  for (const [first, second] of positions.values()) {
    await turn(first);
    assert.match(await turn(second), /A match! (\d pairs? left\.$|You win!)/);
  }
  assert.equal(await player.focus(), 'Play again');
});

test('clicky, by the names of the gems', async () => {
  const player = await sitDown('<clicky-deck card-count="6"></clicky-deck>');
  const pressed = new Set();
  const gem = async () => (await player.focus()).split(',')[0];
  while (pressed.size < 6) {
    await player.goTo(1);
    for (let tries = 0; tries < 6 && pressed.has(await gem()); tries++) await player.press('ArrowRight');
    pressed.add(await gem());
    await player.press(' ');
    assert.match(await player.heard(), /^You guessed correctly!/);
  }
  assert.match(await player.heard(), /You win!/);
});

test('reflex, by counting its ticks up to the spoken goal', async () => {
  const player = await sitDown('<reflex-pad rounds="3" seed="blind" min-goal="2" max-goal="4"></reflex-pad>');
  let spoken = await player.focus();
  for (let round = 0; round < 3; round++) {
    const goal = Number(/Goal: ([\d.]+) seconds/.exec(spoken)[1]);
    await player.press('Enter');
    // The press has a sound of its own, which on a new page comes a frame later.
    await player.wait(100);
    const before = await player.sounds();
    for (let waits = 0; (await player.sounds()) - before < Math.floor(goal); waits++) {
      assert.ok(waits < 100, 'the clock does not tick');
      await player.wait(100);
    }
    await player.wait(Math.round((goal % 1) * 1000));
    await player.press('Enter');
    spoken = await player.heard();
    assert.match(spoken, /^Hit: [+-]0\.\d{3} seconds\./);
  }
  assert.match(spoken, /You win!/);
});

test('spell, by the name of its field and a correction that is spelled out', async () => {
  const player = await sitDown('<spell-pad card-count="3" seed="blind"></spell-pad>');
  async function answer(off = 0) {
    const [, one, other] = /(\d+) × (\d+)/.exec(await player.focus());
    for (const key of [...String(one * other + off), 'Enter']) await player.press(key);
    return String(one * other);
  }
  await player.press('Tab');
  const right = await answer(1);
  assert.match(await player.heard(), new RegExp(`^Not quite.*${[...right].join(' ')}`));
  for (let move = 0; move < 4; move++) await answer();
  assert.match(await player.heard(), /Finished.*Grade 67%/);
  assert.equal(await player.focus(), 'Play again');
});

test('flash cards, by what each turn and rating says', async () => {
  const player = await sitDown('<flash-deck new-per-day="3" no-storage></flash-deck>');
  for (let card = 0; card < 3; card++) {
    const [one, other] = (await player.focus()).split(' × ');
    await player.press(' ');
    assert.match(await player.heard(), new RegExp(`^${one * other}\\b.*How well did you know it`));
    await player.press('4');
  }
  assert.match(await player.heard(), /Done for today/);
});

test('match, by the names of its cards and what a mistake says', async () => {
  const player = await sitDown('<match-board card-count="4" rows="2" seed="blind"></match-board>');
  const face = async () => (await player.focus()).split(',')[0];
  async function seek(first, wanted) {
    await player.press('Home');
    if (first) await player.press(first);
    for (let step = 0; step < 8; step++) await player.press('ArrowUp');
    for (let step = 0; step < 8 && !(await wanted()); step++) await player.press('ArrowDown');
    const found = await face();
    await player.press('Enter');
    return found;
  }
  const isOpen = async () => !(await player.focus()).includes('matched');
  const [one, other] = (await seek('', isOpen)).split(' × ');
  await seek('ArrowRight', async () => Number(await face()) !== one * other);
  assert.match(await player.heard(), new RegExp(`^Not quite.*goes with .${one * other}`));
  for (let move = 0; move < 5; move++) {
    const [left, right] = (await seek('', isOpen)).split(' × ');
    await seek('ArrowRight', async () => Number(await face()) === left * right);
    assert.match(await player.heard(), /^Right! \d of 4 learned/);
    await player.wait(700);
  }
  assert.match(await player.heard(), /Finished.*Grade 75%/);
  assert.equal(await player.focus(), 'Play again');
});
