import { replay } from '../../lib/rules.js';
import {
  activate,
  box,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  focused,
  frames,
  key,
  loaded,
  makeAudioContext,
  mount,
  part,
  parts,
  rendered,
  setHidden,
  sinon,
  TAGS,
  textOf,
  tick,
  until,
  warnings,
  watch,
} from '../support/page.js';
import { canBeLost, lose, makeMove, shortGame, win } from '../support/players.js';

const types = (game) => game.events.map(({ type }) => type);
const A_RULE = {
  'simon-board': ['pads', 3],
  'memory-grid': ['pairs', 5],
  'clicky-deck': ['cardCount', 5],
  'reflex-pad': ['rounds', 2],
  'match-board': ['rows', 4],
  'spell-pad': ['cardCount', 5],
  'flash-deck': ['newPerDay', 5],
};

before(makeAudioContext);

for (const tag of TAGS) {
  describe(`Every game: <${tag}>`, () => {
    const [rule, otherValue] = A_RULE[tag];
    const timed = tag === 'memory-grid' ? 'time-limit="60"' : '';
    let clock;
    beforeEach(() => void (clock = fakeClock()));

    it('goes through its phases, with a custom state and an event for each', async () => {
      const game = await mount(shortGame(tag, 'seed="a"'));
      const heard = [];
      document.addEventListener('game-start', (event) => heard.push(event.composed, event.detail), { once: true });
      expect([game.record, game.error, game.beat, game.score, game.best]).to.eql([null, null, null, 0, 0]);
      for (const [method, phase] of [
        ['resume', 'ready'],
        ['pause', 'ready'],
        ['start', 'playing'],
        ['pause', 'paused'],
        ['pause', 'paused'],
        ['resume', 'playing'],
        ['reset', 'ready'],
      ]) {
        game[method]();
        expect([game.phase, game.matches(`:state(${phase})`), game.matches(':state(loading)')]).to.eql([
          phase,
          true,
          false,
        ]);
      }
      expect(types(game)).to.eql(['game-start', 'game-pause', 'game-resume']);
      expect(heard).to.eql([true, { game: tag, seed: 'a' }]);
    });

    it('ends once, with a record that replays to what it reported, and shows the matching slot', async () => {
      const game = await mount(
        shortGame(tag, timed, '<p slot="won">W</p><p slot="lost">L</p><p slot="footer">F</p><p slot="help">H</p>'),
      );
      const shown = () =>
        [...game.children]
          .filter((child) => child.offsetHeight)
          .map((child) => child.textContent)
          .join('');
      expect(shown()).to.equal('FH');
      for (const [play, outcome, slots] of [
        [win, 'won', 'WFH'],
        canBeLost(tag) ? [lose, 'lost', 'LFH'] : [lose, 'won', 'WFH'],
      ]) {
        await play(game);
        const { score, durationMs, stats, record } = endOf(game);
        expect([game.phase, shown()]).to.eql([outcome, slots]);
        await tick(10_000);
        expect(replay(record)).to.eql({ outcome, score, durationMs, stats });
        expect(game.record).to.eql(record);
      }
      expect(eventsOf(game, 'game-end')).to.have.length(2);
    });

    it('reports a finished game even if a move listener resets it, and none that is abandoned', async () => {
      const game = await mount(shortGame(tag));
      await makeMove(game);
      game.start();
      game.addEventListener('game-move', () => game.phase === 'won' && game.reset());
      await win(game);
      expect(eventsOf(game, 'game-end').map(({ outcome }) => outcome)).to.eql(['won']);
    });

    it('deals the same game for a seed, a fresh one without, and the local date for daily', async () => {
      const game = await mount(shortGame(tag, 'seed="same"'));
      await win(game);
      // Flash cards go by the player's progress too.
      if (tag === 'flash-deck') await loaded(Object.assign(game, { noStorage: true }));
      await win(game);
      const [first, second] = eventsOf(game, 'game-end').map(({ record }) => record.moves.map(([, move]) => move));
      expect(first).to.eql(second);
      game.seed = null;
      const seeds = [1, 2, 3].map(() => (game.start(), game.record.seed));
      expect(new Set(seeds).size).to.equal(3);
      clock.setSystemTime(new Date(2031, 11, 31, 23, 59));
      game.seed = ' Daily ';
      game.start();
      expect(game.record.seed).to.equal('2031-12-31');
    });

    it("plays today's daily game on a page that was left open overnight", async () => {
      clock.setSystemTime(new Date(2031, 2, 9, 22));
      const game = await mount(shortGame(tag, 'seed="daily"'));
      clock.setSystemTime(new Date(2031, 2, 10, 8));
      await activate(part(game, 'start') ?? part(game, 'hint') ?? part(game, 'card') ?? part(game, 'pad'));
      expect([game.phase, game.record.seed]).to.eql(['playing', '2031-03-10']);
    });

    it('starts over on a change of rule, and not on looks, sound, language or equal values', async () => {
      const game = await mount(shortGame(tag, 'seed="a"'));
      await makeMove(game);
      const { attributes, record } = { attributes: game.getAttributeNames(), record: game.record };
      Object.assign(game, {
        theme: 'dark',
        muted: true,
        noHelp: true,
        messages: { score: 'S' },
        seed: 'a',
        [rule]: String(game[rule]),
        music: 'carol',
      });
      await rendered();
      expect([game.phase, game.record, game.getAttributeNames(), part(game, 'help')]).to.eql([
        'playing',
        record,
        attributes,
        undefined,
      ]);
      game.lang = 'de';
      await until(() => textOf(game, 'figures').includes('Rekord'));
      expect(game.phase).to.equal('playing');
      game.music = null;
      game[rule] = otherValue;
      expect([game.phase, game.record, endOf(game)]).to.eql(['ready', null, undefined]);
    });

    it('warns once about a bad value and uses the default; keywords ignore case and spaces', async () => {
      const attribute = rule.replace(/[A-Z]/g, '-$&').toLowerCase();
      const usual = (await mount(`<${tag}></${tag}>`))[rule];
      const game = await mount(`<${tag} ${attribute}="lots" theme=" DARK "></${tag}>`);
      game.setAttribute(attribute, 'lots');
      expect([game[rule], game.theme, game.phase, warnings.length]).to.eql([usual, 'dark', 'ready', 1]);
      expect(warnings[0]).to.match(new RegExp(`${attribute}="lots".*whole number from \\d+ to \\d+`));
      for (const value of ['', -1, 2.5, 1e9, NaN, {}, [], Symbol('bad'), () => {}]) {
        game[rule] = value;
        expect(game[rule]).to.equal(usual);
      }
    });

    it('takes properties that were set before it was defined', async () => {
      const game = document.implementation.createHTMLDocument().createElement(tag);
      Object.assign(game, { [rule]: otherValue, seed: 'early', muted: true });
      document.body.appendChild(box()).append(game);
      game.start();
      if (tag === 'flash-deck') await loaded(game);
      expect([game.record.seed, game.record.options[rule], game.muted]).to.eql(['early', otherValue, true]);
    });

    it('starts once it is connected, if asked before', async () => {
      const game = watch(document.createElement(tag));
      game.start();
      document.body.appendChild(box()).append(game);
      await loaded(game);
      expect(types(game)).to.eql(['game-start']);
    });

    it('keeps best per rules, for the next visit too', async () => {
      const game = await mount(shortGame(tag));
      await win(game);
      expect(game.score).to.be.above(0);
      const next = await mount(shortGame(tag));
      expect([next.best, textOf(next, 'best')]).to.eql([game.score, String(game.score)]);
      next[rule] = otherValue;
      expect(next.best).to.equal(0);
    });

    const resumesItself = !['simon-board', 'reflex-pad'].includes(tag);
    const ABSENCES = {
      'the tab is hidden': [() => setHidden(true), () => setHidden(false)],
      'it is scrolled out of view': [
        // Upwards, where a focused field cannot bring the page after it.
        (game) => (game.style.translate = '0 -5000px'),
        (game) => (game.style.translate = ''),
      ],
      'it is removed': [(game) => game.remove(), (game, parent) => parent.append(game)],
    };
    for (const [absence, [leave, back]] of Object.entries(ABSENCES)) {
      it(`pauses when ${absence}, and ${resumesItself ? 'resumes by itself' : 'waits for the player'}`, async () => {
        const game = await mount(shortGame(tag));
        const parent = game.parentNode;
        await frames();
        await makeMove(game);
        await leave(game);
        await until(() => game.phase === 'paused');
        expect(clock.countTimers()).to.equal(0);
        await back(game, parent);
        await (resumesItself ? until(() => game.phase === 'playing') : frames());
        if (!resumesItself) await click(part(game, 'resume'));
        expect(types(game).filter((type) => type !== 'game-move' && type !== 'game-level')).to.eql([
          'game-start',
          'game-pause',
          'game-resume',
        ]);
      });
    }

    it('stays paused on return if the player paused it', async () => {
      const game = await mount(shortGame(tag));
      await makeMove(game);
      await activate(part(game, 'pause'));
      await setHidden(true);
      await setHidden(false);
      expect(game.phase).to.equal('paused');
    });

    it('keeps the game when it is moved in the DOM', async () => {
      const game = await mount(shortGame(tag));
      await frames();
      await makeMove(game);
      const { record } = game;
      game.parentNode.appendChild(document.createElement('section')).append(game);
      await frames();
      expect([game.phase, game.record, eventsOf(game, 'game-pause')]).to.eql(['playing', record, []]);
    });

    it('runs no timer, interval, frame loop or endless animation while idle', async () => {
      const loops = ['requestAnimationFrame', 'setInterval'].map((name) => sinon.spy(window, name));
      const game = await mount(shortGame(tag));
      const expectIdle = async () => {
        const [frameRequests] = loops;
        frameRequests.resetHistory();
        await frames();
        const endless = game.shadowRoot
          .getAnimations()
          .filter(({ effect }) => effect.getComputedTiming().endTime === Infinity);
        expect([clock.countTimers(), ...loops.map(({ callCount }) => callCount), endless]).to.eql([0, 0, 0, []]);
      };
      await expectIdle();
      await makeMove(game);
      game.pause();
      await expectIdle();
      await win(game);
      await tick(5000);
      await expectIdle();
    });

    it('neither takes focus nor scrolls the page, and leaves keys outside it alone', async () => {
      const game = await mount(`<input><div style="height:500px"></div>${shortGame(tag)}`);
      const field = game.parentNode.firstChild;
      field.focus();
      for (const method of ['start', 'pause', 'resume', 'reset', 'start']) {
        game[method]();
        await tick(1500);
      }
      for (const name of ['1', ' ', '2']) await key(name);
      expect([document.activeElement === field, field.value, scrollY, eventsOf(game, 'game-move')]).to.eql([
        true,
        '1 2',
        0,
        [],
      ]);
    });

    it('keeps focus inside through every phase', async () => {
      const game = await mount(shortGame(tag, timed));
      game.start();
      await rendered();
      part(game, 'pause').focus();
      await key('Enter');
      expect(focused(game)).to.equal(part(game, 'resume'));
      for (const step of [
        () => key('Enter'),
        () => win(game),
        () => game.reset(),
        () => lose(game),
        () => game.start(),
        () => (game[rule] = otherValue),
      ]) {
        await step();
        await frames();
        expect(focused(game)?.matches(':is(button, input):enabled:not([inert] *)'), String(step)).to.equal(true);
      }
    });

    for (const width of [280, 1000]) {
      it(`keeps its height, and its screens centred in its own box, at ${width} px`, async () => {
        const game = await mount(shortGame(tag, timed), { width });
        const frame = game.getBoundingClientRect();
        for (const step of [() => makeMove(game), () => game.pause(), () => win(game), () => lose(game)]) {
          await step();
          await rendered();
          expect(game.getBoundingClientRect().height).to.equal(frame.height);
          expect(game.scrollWidth).to.be.at.most(width + 8);
          for (const dialog of parts(game, 'dialog')) {
            const { left, right, top, bottom } = dialog.getBoundingClientRect();
            expect((left + right) / 2).to.be.closeTo(frame.left + width / 2, 1);
            expect([left >= frame.left, top >= frame.top, bottom <= frame.bottom]).to.eql([true, true, true]);
          }
        }
      });
    }

    it('shares a page with others of its kind', async () => {
      const first = await mount(shortGame(tag) + shortGame(tag));
      const second = first.nextElementSibling;
      await win(first);
      expect([first.phase, second.phase, second.events, part(second, 'board').offsetHeight > 100]).to.eql([
        'won',
        'ready',
        [],
        true,
      ]);
    });

    it('submits its last game with a form; with required, its last win, and nothing before one', async () => {
      const game = await mount(`<form>${shortGame(tag, `name="result" ${timed}`)}</form>`);
      const form = game.parentNode;
      const submitted = () => JSON.parse(new FormData(form).get('result'));
      expect([submitted(), form.checkValidity()]).to.eql([null, true]);
      await lose(game);
      expect({ type: 'game-end', ...submitted() }).to.eql(endOf(game));
      game.required = true;
      await rendered();
      if (!canBeLost(tag)) form.reset();
      expect([submitted(), form.checkValidity()]).to.eql([null, false]);
      await win(game);
      await lose(game);
      expect([submitted().outcome, form.checkValidity()]).to.eql(['won', true]);
      form.reset();
      expect(form.checkValidity()).to.equal(false);
    });
  });
}
