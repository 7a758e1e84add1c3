// The released names that only a browser can see. Each must really turn up while the element is used.
import { h5p, medium, TWO_PICTURES } from '../support/files.js';
import {
  activate,
  expect,
  fakeClock,
  host,
  loaded,
  mount,
  part,
  rendered,
  sinon,
  tick,
  tickUntil,
  until,
} from '../support/page.js';
import { clearBoard, lose, makeMove, passLevel, pressNewCards, shortGame, tap, win } from '../support/players.js';

const { elements, exports } = await (await fetch('/test/fixtures/api/1.json')).json();

/** Mounts markup, and notes each part, slot, token and event that `tag` has from then on. */
async function observed(seen, tag, markup) {
  const first = await mount(markup, { wait: false });
  const element = first.parentNode.querySelector(tag);
  const root = element.shadowRoot;
  const look = () => {
    for (const node of root.querySelectorAll('[part]')) node.part.forEach((name) => seen.parts.add(name));
    for (const { name } of root.querySelectorAll('slot')) seen.slots.add(name);
    for (const [name] of (element.constructor.styles + root.innerHTML).matchAll(/--game-[\w-]+/g))
      seen.tokens.add(name);
  };
  look();
  new MutationObserver(look).observe(root, { subtree: true, childList: true, attributes: true });
  seen.games.push(first);
  await loaded(first);
  return element;
}

async function playThrough(show, markup) {
  const game = await show(markup);
  await makeMove(game);
  await activate(part(game, 'pause'));
  await activate(part(game, 'resume'));
  game.reset();
  await win(game);
  await lose(game);
}

async function tourDecks(show, tag) {
  const cards = ['a.svg', 'b.svg'].map((name) => ({ image: medium(name, { author: 'The project' }) }));
  await show(`<${tag} src="${await host('credited.h5p', h5p({ cards }, TWO_PICTURES))}"></${tag}>`);
  await show(`<${tag} src="/hosted/none.csv"></${tag}>`);
}

const TOURS = {
  async 'simon-board'(show) {
    await playThrough(show, shortGame('simon-board'));
    await show('<simon-board pads="8" music="carol"></simon-board>');
  },
  async 'memory-grid'(show) {
    await playThrough(show, shortGame('memory-grid', 'time-limit="60"'));
    await clearBoard(await show('<memory-grid pairs="2,2" players="2"></memory-grid>'));
    await tick(1200);
    await tourDecks(show, 'memory-grid');
  },
  async 'clicky-deck'(show) {
    await playThrough(show, shortGame('clicky-deck'));
    await pressNewCards(await show('<clicky-deck card-count="2,2"></clicky-deck>'), 2);
    await tourDecks(show, 'clicky-deck');
  },
  async 'reflex-pad'(show) {
    await playThrough(show, shortGame('reflex-pad'));
    for (const [mode, name] of Object.entries({ react: 'signal', beat: 'pulse' })) {
      const game = await show(`<reflex-pad mode="${mode}" muted></reflex-pad>`);
      await tap(game);
      await tickUntil(() => part(game, name));
    }
    await show('<reflex-pad mode="beat" music="/hosted/none.wav"></reflex-pad>');
  },
  async 'game-leaderboard'(show) {
    sinon.stub(navigator.clipboard, 'writeText').resolves();
    Object.defineProperty(navigator, 'share', { value: undefined, configurable: true });
    const board = await show(
      '<simon-board id="g" levels="1"></simon-board><game-leaderboard for="g"></game-leaderboard>',
    );
    board.previousSibling.start();
    await tick(0);
    await passLevel(board.previousSibling);
    await activate(part(board, 'share'));
    await until(() => part(board, 'link'));
    location.hash = new URL(part(board, 'link').value).hash;
    await until(() => part(board, 'add'));
    await activate(part(board, 'add'));
  },
};

/** Listed for every game, although nothing can bring them about in this one. */
const OUT_OF_REACH = { 'simon-board': ['error', 'game-error', 'summary'], 'reflex-pad': ['game-level'] };

describe('What is released', () => {
  for (const [tag, released] of Object.entries(elements)) {
    it(`<${tag}> keeps its parts, slots, tokens and events`, async () => {
      fakeClock();
      const seen = { parts: new Set(), slots: new Set(), tokens: new Set(), games: [] };
      await TOURS[tag]((markup) => observed(seen, tag, markup));
      await rendered();
      seen.events = new Set(seen.games.flatMap(({ events }) => events.map(({ type }) => type)));
      for (const kind of ['parts', 'slots', 'tokens', 'events']) {
        const gone = released[kind].split(' ').filter((name) => name && !seen[kind].has(name));
        expect(
          gone.filter((name) => !OUT_OF_REACH[tag]?.includes(name)),
          kind,
        ).to.eql([]);
      }
    });

    it(`dist/${tag}.js exports its class`, async () => {
      expect(await import(`../../dist/${tag}.js`)).to.include.keys(released.class);
    });
  }

  it('dist/playtag.js and the standalone script export every class', async () => {
    const classes = exports.playtag.values.split(' ');
    expect(await import('../../dist/playtag.js')).to.include.keys(classes);
    const script = Object.assign(document.createElement('script'), { src: '/dist/playtag.standalone.js' });
    await new Promise((resolve) => (document.head.appendChild(script).onload = resolve));
    expect(globalThis.Playtag).to.include.keys(classes);
  });
});
