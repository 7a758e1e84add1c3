import fc from 'fast-check';
import { replay } from '../../lib/rules.js';
import {
  activate,
  clearStorage,
  eventsOf,
  expect,
  fakeClock,
  keyboard,
  loaded,
  mount,
  part,
  parts,
  pieces,
  pointer,
  rendered,
  send,
  setHidden,
  textOf,
  tick,
} from '../support/page.js';
import { answerWith, cardName, matchOne, openCards, product, rateCard, win } from '../support/players.js';

const SETTINGS = {
  'simon-board': {
    pads: [2, 3],
    levels: [1, 2, 3],
    lives: [1, 2],
    mode: ['repeat', 'reverse'],
    difficulty: ['normal', 'hard'],
    music: [null, 'carol'],
  },
  'memory-grid': {
    pairs: [2, 3, '2,2'],
    timeLimit: [null, 8],
    preview: [0, 0.5],
    reveal: [0.1, 1],
    players: [1, 2],
    opponent: [null, 'hard'],
    deck: ['food', 'gems'],
  },
  'match-board': { cardCount: [2, 3], rows: [2, 5], inOrder: [false, true] },
  'spell-pad': { cardCount: [2, 3], marking: ['normal', 'lenient'], inOrder: [false, true], dictation: [false, true] },
  'flash-deck': { newPerDay: [2, 3], direction: ['forward', 'both'] },
  'clicky-deck': { cardCount: [2, 3, '2,3'], cards: [null, ['a', 'b', 'c']] },
  'reflex-pad': { rounds: [1, 2], mode: ['hold', 'react', 'beat'], maxGoal: [1, 2], hideClock: [false, true] },
};
const LOOKS = { theme: [null, 'xmas', 'nonsense'], noHelp: [true, false], seed: ['a', 'b', 'c'] };
const WINNABLE = {
  mode: null,
  difficulty: null,
  music: null,
  timeLimit: null,
  preview: null,
  players: null,
  opponent: null,
  pairs: 2,
  cardCount: 2,
  dictation: false,
};

const pick = (list, number) => list[number % list.length];
// A download or a file picker would take the browser's focus from the tests that follow.
const buttons = (game) => [...game.shadowRoot.querySelectorAll('button:not([part=mute], [part$=-file])')];

const CONTROLS = ['hint', 'skip', 'check', 'reveal', 'rate'];
const pressable = (game) => [...pieces(game), ...CONTROLS.flatMap((name) => parts(game, name))];

/** Each takes the game and two random numbers. */
const PLAY = [
  ...Array(6).fill((game, n) => pressable(game).length && activate(pick(pressable(game), n))),
  ...Array(4).fill((_game, n) => tick(n % 1500)),
  (game, n, m) =>
    pieces(game).length &&
    send(
      pick(pieces(game), n),
      pointer(pick(['pointerdown', 'pointerup', 'pointerdown', 'pointercancel'], m), 1 + (n % 3)),
    ),
  (game, n, m) =>
    pieces(game).length &&
    send(
      pick(pieces(game), n),
      keyboard(pick(['keydown', 'keyup'], m), pick([' ', 'Enter', '1', '2', 'End'], n), m % 3 === 0),
    ),
];
/** Turns two cards, and waits, so that random play gets to the end of a board. Matching has to be mostly right for that. */
const TURN = async (game, n, m) => {
  if (part(game, 'input')) return answerWith(game, n % 4 ? product(cardName(part(game, 'prompt'))) : String(m));
  if (part(game, 'reveal')) await activate(part(game, 'reveal'));
  if (part(game, 'rate')) return rateCard(game, pick(['again', 'good', 'easy', 'easy'], n));
  if (n % 8 && game.localName === 'match-board' && openCards(game, 'prompt').length)
    return matchOne(game).then(() => tick(1000));
  for (const number of [n, m]) {
    const left = pieces(game).filter((piece) => !piece.part.contains('face-up'));
    if (left.length) await activate(pick(left, number));
  }
  await tick(1000);
};
const MISCHIEF = [
  (game, n) => activate(pick(buttons(game), n)),
  (game, n) => game[pick(['start', 'pause', 'resume', 'resume', 'reset'], n)](),
  (game, n, m) => {
    const [name, values] = pick(Object.entries({ ...SETTINGS[game.localName], ...LOOKS }), n);
    game[name] = pick(values, m);
  },
  (_game, n) => setHidden(n % 3 === 0),
  (game, n) => (n % 3 ? game.home.append(game) : game.remove()),
  (game, n, m) =>
    game.addEventListener(
      pick(['game-move', 'game-start', 'game-end', 'game-pause'], n),
      () => game[pick(['start', 'pause', 'reset'], m)](),
      { once: true, signal: game.calm.signal },
    ),
];

const actions = (list, minLength) =>
  fc.array(fc.tuple(fc.constantFrom(...list), fc.nat(), fc.nat()), { minLength, maxLength: 150 });

function expectReplay({ outcome, score, durationMs, stats, record }) {
  expect(replay(record)).to.eql({ outcome, score, durationMs, stats });
}

for (const [tag, settings] of Object.entries(SETTINGS)) {
  const chosen = fc.record(
    Object.fromEntries(Object.entries(settings).map(([name, values]) => [name, fc.constantFrom(...values)])),
  );

  describe(`Random play of <${tag}>`, () => {
    beforeEach(() => void fakeClock());
    afterEach(() => setHidden(false));

    it('survives a monkey: no exception, no stuck phase, one replayable end for each finished game', async () => {
      let ends = 0;
      const monkey = fc.asyncProperty(
        chosen,
        actions([...PLAY, ...PLAY, ...MISCHIEF, ...Array(8).fill(TURN)], 100),
        async (properties, steps) => {
          clearStorage();
          const game = await mount(`<${tag} muted seed="monkey"></${tag}>`, properties);
          Object.assign(game, { home: game.parentNode, calm: new AbortController() });
          for (const [act, n, m] of steps) {
            await act(game, n, m);
            await rendered();
            await loaded(game);
            if (game.record)
              expect(replay(game.record)).to.include({
                score: game.score,
                outcome: ['won', 'lost'].includes(game.phase) ? game.phase : null,
              });
          }
          eventsOf(game, 'game-end').forEach(expectReplay);
          ends += eventsOf(game, 'game-end').length;
          const story = game.events.map(
            ({ type }) => ({ 'game-start': 'S', 'game-end': 'E', 'game-pause': 'P', 'game-resume': 'R' })[type] ?? 'm',
          );
          expect(story.join('')).to.match(/^(S(m|PR)*(E|P)?)*$/);

          game.calm.abort();
          game.home.append(game);
          await setHidden(false);
          Object.assign(game, WINNABLE).reset();
          await loaded(game);
          await win(game);
          expect(game.phase).to.equal('won');
          game.home.remove();
        },
      );
      await fc.assert(monkey, { seed: 8, numRuns: 25, endOnFailure: true, includeErrorInReport: true });
      expect(ends).to.be.above(5);
    });

    it('restores the same state from a save at any move', async () => {
      let restored = 0;
      const markup = `<${tag} muted save-progress></${tag}>`;
      const saving = fc.asyncProperty(chosen, actions(PLAY, 1), async (properties, steps) => {
        clearStorage();
        let game = await mount(markup, { ...properties, seed: 'saved' });
        game.start();
        for (const [act, n, m] of steps) {
          await act(game, n, m);
          game.pause();
          if (game.phase !== 'paused') break;
          await rendered();
          const view = (element) => [
            element.record,
            element.score,
            textOf(element, 'figures'),
            textOf(element, 'players'),
            // A flash card comes back unturned, and is whichever is due then.
            tag === 'flash-deck' ? textOf(element, 'progress') : pieces(element).map((piece) => piece.ariaLabel),
          ];
          const before = view(game);
          game.parentNode.remove();
          await rendered();
          game = await mount(markup, { ...properties, seed: 'saved' });
          expect([game.phase, view(game)]).to.eql(['paused', before]);
          restored++;
          game.resume();
          await rendered();
        }
        game.parentNode.remove();
      });
      await fc.assert(saving, { seed: 5, numRuns: 20, endOnFailure: true, includeErrorInReport: true });
      expect(restored).to.be.above(20);
    });
  });
}
