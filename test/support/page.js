// What every browser test uses: mounting, real input, a fake clock, and files on the test server.
import { executeServerCommand } from '@web/test-runner-commands';
import sinon from 'sinon';
import '../../dist/playtag.js';
import { RULES } from '../../lib/generated/rules.js';
import { THEMES } from '../../lib/theme/colours.js';

export { expect } from '@open-wc/testing';
export { sinon };

export { THEMES };

export const TAGS = RULES.map(({ game }) => game);
/** The games that can have a leaderboard. */
export const RANKED_TAGS = RULES.filter(({ selfMarked }) => !selfMarked).map(({ game }) => game);
const EVENTS = ['game-start', 'game-move', 'game-level', 'game-pause', 'game-resume', 'game-end', 'game-error'];

const realSetTimeout = setTimeout.bind(window);
const realNow = performance.now.bind(performance);
const realFrame = requestAnimationFrame.bind(window);
const mounted = [];
let clock;

/** The console warnings of the running test. */
export const warnings = [];

/** So that a test on a fake clock need not wait for a download. The e2e tests meet each of these parts cold. */
before(async () => {
  const holder = box(`
    <memory-grid name="warm" no-storage deck="food" players="2"></memory-grid>
    ${THEMES.map((theme) => `<simon-board no-storage theme="${theme}"></simon-board>`).join('')}
    <memory-grid no-storage><ul><li><b>a</b><li>b</ul></memory-grid>
    <spell-pad no-storage dictation></spell-pad><flash-deck no-storage></flash-deck>
    <memory-grid no-storage></memory-grid>`);
  holder.lastElementChild.cards = [{ word: 'a' }, { word: 'b' }];
  document.body.append(holder);
  const audio = sinon.stub(window, 'AudioContext').throws();
  holder.firstElementChild.dispatchEvent(new Event('click'));
  await Promise.all(['instrument', 'confetti', 'difference'].map((name) => import(`../../dist/parts/${name}.js`)));
  await Promise.all([...holder.children].map(loaded));
  await frames(2);
  await until(() => [...holder.children].every(({ shadowRoot }) => !shadowRoot.querySelector('.dressing')));
  await sleep(0);
  audio.restore();
  holder.remove();
});

export function clearStorage() {
  localStorage.clear();
  indexedDB.deleteDatabase('playtag:flash-deck');
}

beforeEach(() => {
  clearStorage();
  warnings.length = 0;
  sinon.stub(console, 'warn').callsFake((message) => warnings.push(message));
});

afterEach(async () => {
  for (const box of mounted.splice(0)) box.remove();
  await Promise.resolve();
  sinon.restore();
  delete performance.now;
  clock = undefined;
  // WebKit allows only 100 changes of address in ten seconds.
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  scrollTo(0, 0);
});

export function fakeClock(now = Date.UTC(2031, 2, 9, 12)) {
  const fake = sinon.useFakeTimers({ now, toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  // The method is replaced and not the object, because code that WebKit has optimised keeps the old global.
  performance.now = () => fake.performance.now();
  return (clock = fake);
}

/** Where every copy of the kit on a page keeps the one audio context. */
export const sharedAudio = () => (globalThis[Symbol.for('playtag.audio')] ??= {});

/** A page's first press sets a timer to make the audio context. Tests that count timers make it beforehand. */
export function makeAudioContext() {
  sharedAudio().context ??= new AudioContext();
}

/** Lets renders, and the renders that they ask for, finish. */
export async function rendered() {
  for (let turn = 0; turn < 12; turn++) await Promise.resolve();
}

export async function tick(ms) {
  clock.tick(ms);
  await rendered();
}

/** Advances the fake clock until `done()`, and returns how long that took. */
export async function tickUntil(done, stepMs = 10) {
  for (let ms = 0; ms < 300_000; ms += stepMs) {
    if (done()) return ms;
    await tick(stepMs);
  }
  throw new Error(`Never happened: ${done}`);
}

export const sleep = (ms) => new Promise((resolve) => realSetTimeout(resolve, ms));

export async function frames(count = 3) {
  for (let frame = 0; frame < count; frame++) await new Promise(realFrame);
}

/** Waits in real time, for the network or the browser. */
export async function until(done) {
  for (const start = realNow(); !(await done()); await sleep(5)) {
    if (realNow() - start > 30_000) throw new Error(`Never happened: ${done}`);
  }
  await rendered();
}

export const loaded = (game) => until(() => game.phase !== 'loading');

export function watch(game) {
  game.events = [];
  for (const type of EVENTS) game.addEventListener(type, ({ detail }) => game.events.push({ type, ...detail }));
  return game;
}

export const eventsOf = (game, type) => game.events.filter((event) => event.type === type);
export const endOf = (game) => eventsOf(game, 'game-end').at(-1);

export function box(markup = '', width = 480) {
  const element = document.createElement('div');
  element.style.width = `${width}px`;
  element.innerHTML = markup;
  mounted.push(element);
  return element;
}

/** Mounts markup and returns its first game, loaded, with `properties` set before it was connected. */
export async function mount(markup, { width, wait = true, ...properties } = {}) {
  const element = box(markup, width);
  const games = [...element.querySelectorAll(TAGS.join())].map(watch);
  Object.assign(games[0], properties);
  document.body.append(element);
  await rendered();
  if (wait) for (const game of games) await loaded(game);
  return games[0];
}

export const parts = (element, name) => [...element.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
export const part = (element, name) => parts(element, name)[0];
export const pieces = (game) => [...parts(game, 'card'), ...parts(game, 'pad')];
export const textOf = (element, name) => part(element, name)?.textContent.replace(/\s+/g, ' ').trim();
export const said = (game) => game.shadowRoot.querySelector('[aria-live]').textContent.trim();
export const focused = (element) => element.shadowRoot.activeElement;

export async function input(...steps) {
  await executeServerCommand('input', steps);
  await rendered();
}

export const key = (name) => input(['keyDown', name], ['keyUp', name]);

export function over(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return ['pointerMove', Math.round(x + width / 2), Math.round(y + height / 2)];
}

const ASIDE = 8;
let lastX = 0;

/** A click with the real mouse. It lands beside the last one, so that however quick, the two are no double click. */
export function click(element) {
  const [move, x, y] = over(element);
  // A board that shakes moves its cards, so the step is from the last click and not from the middle.
  lastX = Math.abs(x - lastX) >= ASIDE ? x : lastX + (x < lastX ? -ASIDE : ASIDE);
  return input([move, lastX, y], ['pointerDown'], ['pointerUp']);
}

/** A bare click, as assistive technology sends. */
export async function activate(element) {
  element.click();
  await rendered();
}

/** A scripted event whose time stamp is on the fake clock. */
export async function send(element, event, stamp = performance.now()) {
  Object.defineProperty(event, 'timeStamp', { value: stamp });
  element.dispatchEvent(event);
  await rendered();
}

export const pointer = (type, pointerId = 1) => new PointerEvent(type, { bubbles: true, composed: true, pointerId });
export const keyboard = (type, key, repeat = false) =>
  new KeyboardEvent(type, { bubbles: true, composed: true, cancelable: true, key, repeat });

export async function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  if (!hidden) delete document.hidden;
  document.dispatchEvent(new Event('visibilitychange'));
  await rendered();
}

const folder = `/hosted/${Math.random().toString(36).slice(2)}`;

/** Puts a file on the test server and returns its path. Options: `type`, `status`, `held`. */
export async function host(name, body, options = {}) {
  await fetch(`${folder}/${name}?${new URLSearchParams(options)}`, { method: 'PUT', body });
  return `${folder}/${name}`;
}

export const release = (path) => fetch(`${path}?release`, { method: 'POST' });
export const hits = async (path) => Number((await fetch(`${path}?hits`, { method: 'POST' })).headers.get('hits'));

/** The build shortens the name of the rules' `dealing`. */
export function spyOnDeals(game) {
  const dealing = Object.values(game[Symbol.for('playtag.link')].rules).find((member) => member.deal);
  return sinon.spy(dealing, 'deal');
}
