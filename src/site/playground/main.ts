// The playground on an element's page. tools/site/playground.js writes its controls.
import { find } from '../dom.js';
import { readAddress, writeAddress } from './address.js';
import { check } from './checks.js';
import { Controls, type Settings } from './controls.js';
import { logEvents } from './event-log.js';
import { codeOf, readCards, type Shown } from './markup.js';
import { PartLights } from './part-lights.js';
import { Stage } from './stage.js';

interface Setup {
  tag: string;
  /** What it starts with. */
  attributes: Settings;
  /** For an element that stands beside a game. */
  game?: [tag: string, attributes: Settings];
  events: string[];
}

const root = find(document, '.playground');
const { tag, attributes: start, game, events } = JSON.parse(root.dataset.setup ?? '') as Setup;
const controls = new Controls(root);
const stage = new Stage(find(root, '.stage'));

const without = (settings: Settings, names: string[]): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));

/** A game and its companion share their theme and language. */
function elementsWith(settings: Settings): Shown[] {
  const { direction } = controls;
  const attributes = { ...without(settings, ['screen', 'cards']), ...(direction && { dir: direction }) };
  const own = { tag, attributes, cards: readCards(settings.cards) };
  if (!game) return [own];
  const shared = Object.entries(attributes).filter(([name]) => ['theme', 'lang', 'dir'].includes(name));
  return [{ tag: game[0], attributes: { ...game[1], ...Object.fromEntries(shared) } }, own];
}

function show(): void {
  const { settings } = controls;
  const verdicts = controls.typed.map(([name, field]) => ({ name, verdict: check(field, stage.readerOf(tag)) }));
  const judged = (wanted: string): string[] =>
    verdicts.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
  const good = without(settings, judged('bad'));
  find(root, '.code pre').replaceChildren(...codeOf(elementsWith(good)));
  stage.resize(controls.screen);
  stage.show(elementsWith(without(good, judged('elsewhere'))));
  stage.say(stage.readerOf(tag) ? '' : 'The element’s script did not arrive. Reload the page to try again.');
}

function update(): void {
  show();
  writeAddress(controls.settings, start);
}

function onEdit({ type, target }: Event): void {
  const field = target as HTMLInputElement;
  const box = field.previousElementSibling as HTMLInputElement | null;
  if (box?.type === 'checkbox' && field.value) box.checked = true;
  // A file's name is not asked for letter by letter.
  if (type === 'change' || !('address' in field.dataset)) update();
}

async function skipToWin(): Promise<void> {
  const [playing] = stage.elements;
  try {
    // `win` waits until this page knows the tag too.
    const [{ win }] = await Promise.all([
      import('../../testing.js'),
      import(new URL(`../dist/${playing.localName}.js`, location.href).href),
    ]);
    await win(playing);
  } catch (error) {
    stage.say((error as Error).message);
  }
}

async function run(): Promise<void> {
  controls.settings = readAddress(start);
  stage.resize(controls.screen);
  await stage.open();
  logEvents(find(root, '.events'), stage.document, events);
  show();
  new PartLights(root, stage);
  for (const type of ['input', 'change']) root.addEventListener(type, onEdit);
  find(root, '[data-win]').addEventListener('click', skipToWin);
  find(root, '[data-clear]').addEventListener('click', () => {
    controls.settings = start;
    update();
  });
}

run();
