// Games written with dist/kit.js alone, beside a leaderboard from another file.
import * as kit from '../../dist/kit.js';
import { replay } from '../../lib/rules.js';
import { lose, win } from '../../lib/testing.js';
import {
  activate,
  box,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  focused,
  key,
  loaded,
  makeAudioContext,
  part,
  parts,
  rendered,
  said,
  setHidden,
  sinon,
  textOf,
  tick,
  until,
  watch,
} from '../support/page.js';

const { between, cards, css, defineGame, GOOD, html, randomFor, registerTranslation, shuffled, sizes, whole } = kit;

const MOLE_MS = 1000;
const withMole = (state, round, atMs) => ({
  ...state,
  round,
  mole: between(randomFor(state.seed, round), 0, state.holes - 1),
  // The kit rounds a time up, and takes no step after the end.
  leavesMs: atMs + MOLE_MS - 0.25,
  outcome: round < 3 ? null : state.score >= 2 ? 'won' : 'lost',
});

const rules = {
  game: 'whack-mole',
  options: { holes: whole(4, 4, 16) },
  begin: ({ seed, options }) => withMole({ seed, ...options, score: 0 }, 0, 0),
  play: (state, hole, atMs) =>
    hole === state.mole ? withMole({ ...state, score: state.score + 1 }, state.round + 1, atMs) : undefined,
  dueMs: ({ leavesMs }) => leavesMs,
  step: (state, atMs) => withMole(state, state.round + 1, atMs),
  achieved: ({ score }) => score / 3,
};

const TOKENS = ['surface', 'text', 'accent', 'good', 'bad', 'radius', 'paper', 'tint', 'line'];
let lent;

const WhackMole = defineGame({
  rules,
  player: ({ mole }, wanted) => (wanted === 'won' ? { move: mole } : undefined),
  // The kit has a German `hit` too, in another sense.
  texts: { name: 'Whack', help: 'Hit the mole.', hit: 'Bonk!', moles: { one: '{count} mole', other: '{count} moles' } },
  styles: css`
    .holes {
      display: grid;
      grid-template-columns: 50px 50px;
      grid-auto-rows: 50px;
    }
  `,
  view(game) {
    lent = game;
    return {
      render: ({ holes, mole, score }) => ({
        start: true,
        status: { text: game.text('moles', { count: score }) },
        board: html`<div class="holes">
          ${Array.from(
            { length: holes },
            (_, hole) =>
              html`<button
                class="piece filled"
                part="hole ${hole === mole ? 'mole' : ''}"
                @click=${() => game.play(hole)}
              >
                ${hole}
              </button>`,
          )}
        </div>`,
      }),
      react(state, before) {
        if (state.score === before.score) return;
        game.sound(GOOD);
        game.say(game.text('hit'));
      },
    };
  },
});

defineGame({
  rules: {
    game: 'first-card',
    options: { count: sizes(3) },
    dealing: {
      size: 'count',
      deal: ({ seed, options }, deck) => ({
        levels: [
          shuffled([...deck.keys()], randomFor(seed))
            .slice(0, options.count)
            .map((card) => ({ card, side: 1 })),
        ],
      }),
    },
    begin: () => ({ outcome: null, score: 0 }),
    play: (_state, position) => ({ outcome: position ? 'lost' : 'won', score: 1 }),
    missed: ({ outcome }) => (outcome === 'lost' ? [[1, 0]] : []),
  },
  uses: [cards({ deck: 'food' })],
  view: (game) => ({
    render: () => ({
      board: game.grid(
        game.tiles().map(({ face }) => ({ face, name: game.nameOf(face) })),
        game.play,
      ),
    }),
  }),
});

async function show(markup, tag = 'whack-mole') {
  const game = watch(document.body.appendChild(box(markup)).querySelector(tag));
  await loaded(game);
  return game;
}

async function whack(game, times) {
  if (game.phase === 'ready') await activate(part(game, 'start'));
  for (let time = 0; time < times; time++) await activate(part(game, 'mole'));
}

before(makeAudioContext);

describe('An outside game', () => {
  beforeEach(() => void fakeClock());

  it('has the frame, a start and an end screen, events, a best, a grade and a record that replays', async () => {
    const game = await show('<whack-mole></whack-mole>');
    await activate(part(game, 'mole'));
    expect([game instanceof WhackMole, game.phase, part(game, 'frame').ariaLabel, textOf(game, 'help')]).to.eql([
      true,
      'ready',
      'Whack',
      'Hit the mole.',
    ]);
    await whack(game, 2);
    expect(said(game)).to.equal('Bonk!');
    await tick(MOLE_MS);
    const lastMole = textOf(game, 'mole');
    const { outcome, score, durationMs, stats, record, grade } = endOf(game);
    expect([textOf(game, 'title'), game.best, grade, game.matches(':state(won)')]).to.eql(['You win!', 2, 67, true]);
    expect(game.events.map(({ type }) => type.slice(5))).to.eql(['start', 'move', 'move', 'end']);
    expect(eventsOf(game, 'game-move')[0]).to.include({ game: 'whack-mole', correct: null, score: 1, atMs: 0 });
    await tick(5 * MOLE_MS);
    expect([durationMs, textOf(game, 'mole')]).to.eql([MOLE_MS, lastMole]);
    expect(replay(record, { rules })).to.eql({ outcome, score, durationMs, stats });
  });

  it('has its options as attributes and properties, and themes and tokens', async () => {
    const game = await show('<whack-mole holes="6" theme="xmas" style="--game-accent:rgb(1,2,3)"></whack-mole>');
    expect([game.holes, parts(game, 'hole').length]).to.eql([6, 6]);
    const style = getComputedStyle(part(game, 'hole'));
    expect(style.backgroundColor).to.equal('rgb(1, 2, 3)');
    expect(TOKENS.filter((name) => !style.getPropertyValue(`--_${name}`))).to.eql([]);
  });

  it('is one tab stop with arrow keys, and keeps focus through its screens', async () => {
    const game = await show('<whack-mole></whack-mole>');
    part(game, 'start').focus();
    for (const name of ['Enter', 'ArrowRight', 'ArrowDown']) await key(name);
    expect(parts(game, 'hole').map((hole) => [hole.tabIndex, hole === focused(game)])).to.eql([
      ...Array(3).fill([-1, false]),
      [0, true],
    ]);
    await tick(3 * MOLE_MS);
    expect(focused(game)).to.equal(part(game, 'again'));
  });

  it('pauses out of sight, is saved, and holds a form back until it is won', async () => {
    const markup = '<form><whack-mole name="result" required save-progress></whack-mole></form>';
    const first = await show(markup);
    await whack(first, 1);
    await setHidden(true);
    await tick(60_000);
    await setHidden(false);
    first.remove();
    const game = await show(markup);
    const form = game.parentNode;
    expect([game.phase, game.score, form.checkValidity()]).to.eql(['paused', 1, false]);
    await click(part(game, 'resume'));
    await whack(game, 2);
    expect([form.checkValidity(), JSON.parse(new FormData(form).get('result')).score]).to.eql([true, 3]);
  });

  it('has a leaderboard and challenge links', async () => {
    sinon.stub(navigator.clipboard, 'writeText').resolves();
    Object.defineProperty(navigator, 'share', { value: undefined, configurable: true });
    const markup = '<whack-mole id="g"></whack-mole><game-leaderboard for="g"></game-leaderboard>';
    const first = await show(markup);
    await whack(first, 3);
    await activate(part(first.nextSibling, 'share'));
    await until(() => part(first.nextSibling, 'link'));
    history.replaceState(null, '', part(first.nextSibling, 'link').value);
    first.parentNode.remove();

    const game = await show(markup);
    await until(() => part(game.nextSibling, 'add'));
    await activate(part(game.nextSibling, 'add'));
    game.start();
    expect(textOf(game.nextSibling, 'entry')).to.match(/^1 A friend \(\w{4}\) 3$/);
    expect(game.record.seed).to.equal(first.record.seed);
  });

  it('falls back to English key by key, with English plurals, and takes up a translation at once', async () => {
    const game = await show('<whack-mole lang="de-AT"></whack-mole>');
    await until(() => part(game, 'frame').lang === 'de-AT');
    await whack(game, 1);
    const texts = () => [part(game, 'mute').ariaLabel, textOf(game, 'help'), textOf(game, 'status')];
    expect([said(game), part(game, 'reset').ariaLabel === 'Start over']).to.eql(['Bonk!', false]);
    expect(texts().slice(1)).to.eql(['Hit the mole.', '1 mole']);

    registerTranslation('de', { help: 'Triff ihn.', moles: 'Maulwürfe: {count}' }, 'whack-mole');
    registerTranslation('DE-at', { help: 'Derwisch ihn.', mute: 'Ruhe' }, 'whack-mole');
    await until(() => textOf(game, 'help') !== 'Hit the mole.');
    expect(texts()).to.eql(['Ruhe', 'Derwisch ihn.', 'Maulwürfe: 1']);

    game.lang = 'ja';
    await until(() => part(game, 'frame').lang === 'ja');
    expect(textOf(game, 'status')).to.equal('1 mole');
  });

  it('can add a language to the built-in games, with its own plurals', async () => {
    registerTranslation('cy', { score: 'Sgôr', goalIs: { two: 'Dwy eiliad', other: '{count} eiliad' } });
    const game = await show('<reflex-pad lang="cy" min-goal="2" max-goal="2"></reflex-pad>', 'reflex-pad');
    expect([part(game, 'frame').lang, textOf(game, 'label'), part(game, 'pad').ariaLabel]).to.eql([
      'cy',
      'Sgôr',
      'Hold. Dwy eiliad',
    ]);
  });

  it('can use decks, and its record is checked against one', async () => {
    const game = await show('<first-card><dl><dt>a<dd>A<dt>b<dd>B</dl></first-card>', 'first-card');
    expect(parts(game, 'face').map((face) => face.textContent.trim())).to.have.members(['A', 'B']);
    await click(part(game, 'card'));
    expect([game.phase, game.record.options]).to.eql(['won', { count: 2 }]);
    game.replaceChildren();
    await rendered();
    expect(parts(game, 'card')).to.have.length(3);
  });

  it('gives what its rules say was missed as cards', async () => {
    const game = await show('<first-card><dl><dt>a<dd>A<dt>b<dd>B</dl></first-card>', 'first-card');
    const first = textOf(game, 'face');
    await activate(parts(game, 'card')[1]);
    expect(endOf(game).missed).to.eql([{ text: first.toLowerCase(), match: { text: first } }]);
  });

  it('can have a range of two options, whose ends may be 0', async () => {
    const options = { least: whole(2, 0, 9), most: whole(5, 0, 9) };
    const view = () => ({ render: () => ({ board: html`<p></p>` }) });
    defineGame({ rules: { ...rules, game: 'a-range', options }, view, uses: [kit.ordered('least', 'most')] });
    const played = async (attributes) => {
      const game = await show(`<a-range ${attributes}></a-range>`, 'a-range');
      game.start();
      return Object.values(game.record.options);
    };
    expect(await played('most="0"')).to.eql([0, 0]);
    expect(await played('least="7"')).to.eql([7, 7]);
    expect(await played('least="3" most="0"')).to.eql([2, 5]);
  });

  it('is won and lost by its player, in a subclass too', async () => {
    customElements.define('sub-mole', class extends WhackMole {});
    for (const tag of ['whack-mole', 'sub-mole']) {
      const game = await show(`<${tag}></${tag}>`, tag);
      const [won, lost] = [await win(game), await lose(game)];
      expect([won.score, lost.score, lost.durationMs]).to.eql([3, 0, 3 * MOLE_MS]);
      expect(replay(won.record, { rules }).outcome).to.equal('won');
    }
  });

  it('is told why its player cannot play it, and does not hang', async () => {
    const view = () => ({ render: () => ({ board: html`<p></p>` }) });
    const endless = { play: (state) => ({ ...state }), step: undefined };
    for (const [tag, player, changes, cause] of [
      ['no-player', undefined, {}, 'needs a "player"'],
      ['bare-move', () => 0, {}, 'gave 0, and not { move }'],
      ['lost-move', () => ({ move: -1 }), {}, 'gave {"move":-1}'],
      ['bad-move', () => ({ move: 99 }), {}, 'move 99, which its rules refuse'],
      ['no-end', () => ({ move: 0 }), endless, 'does not bring it to an end'],
    ]) {
      defineGame({ rules: { ...rules, ...changes, game: tag }, player, view });
      const game = await show(`<${tag}></${tag}>`, tag);
      expect(await win(game).catch(({ message }) => message)).to.include(cause);
    }
  });

  it('has its plain buttons styled, under its own rules, and its pieces left bare', async () => {
    const button = (name, classes = '') => html`<button part=${name} class=${classes}>A</button>`;
    const board = html`<div>
      ${button('plain')}${button('own', 'own')}${button('filled', 'filled')}${button('piece', 'piece')}
    </div>`;
    defineGame({
      rules: { ...rules, game: 'some-buttons' },
      styles: css`
        .own {
          padding: 1px;
        }
      `,
      view: () => ({ render: () => ({ board, below: button('below'), start: { content: button('screen') } }) }),
    });
    const markup = '<some-buttons style="--game-radius:7px;--game-accent:rgb(1,2,3)"></some-buttons>';
    const game = await show(markup, 'some-buttons');
    const styleOf = (name) => getComputedStyle(part(game, name));
    const CLEAR = 'rgba(0, 0, 0, 0)';
    for (const name of ['plain', 'below', 'screen']) {
      const { borderTopWidth, borderRadius, backgroundColor, minHeight } = styleOf(name);
      expect([borderTopWidth, borderRadius, minHeight], name).to.eql(['1px', '7px', '44px']);
      expect(backgroundColor, name).not.to.equal(CLEAR);
    }
    expect([styleOf('own').padding, styleOf('filled').backgroundColor]).to.eql(['1px', 'rgb(1, 2, 3)']);
    expect([styleOf('piece').backgroundColor, styleOf('piece').padding]).to.eql([CLEAR, '0px']);
  });

  it('sets no timer if its rules say when and have no step', async () => {
    const stepless = { ...rules, game: 'no-step', step: undefined };
    defineGame({ rules: stepless, view: () => ({ render: () => ({ board: html`<p></p>` }) }) });
    (await show('<no-step></no-step>', 'no-step')).start();
    expect(setTimeout.clock.countTimers()).to.equal(0);
  });

  it('is told what is wrong with its definition, a move or a variant', async () => {
    const view = () => ({});
    for (const name of ['level', 'title', 'seed']) {
      const clashing = { ...rules, game: 'bad-name', options: { [name]: whole(1, 1, 2) } };
      expect(() => defineGame({ rules: clashing, view })).to.throw(`every game has a "${name}" already`);
    }
    const NoDealing = defineGame({ rules: { ...rules, game: 'no-dealing' }, view, uses: [cards({ deck: 'food' })] });
    expect(() => new NoDealing()).to.throw('need a "dealing"');
    await show('<whack-mole></whack-mole>');
    expect(() => lent.play(new Event('click'))).to.throw('A move is a whole number');
    expect(() => lent.start({ variant: 'suden' })).to.throw('no variant "suden"');
    expect(() => defineGame({ rules: { game: 'no-options' }, view })).to.throw('need "options"');
    defineGame({ rules: { ...rules, game: 'no-board' }, view: () => ({ render: () => html`<p></p>` }) });
    const boardless = Object.assign(document.createElement('no-board'), { shouldUpdate: () => false });
    document.body.appendChild(box()).append(boardless);
    expect(() => boardless.phase && boardless.render()).to.throw('{ board }');
  });
});
