import '../../node_modules/axe-core/axe.min.js';
import { save } from '../support/leaderboard.js';
import {
  activate,
  click,
  expect,
  fakeClock,
  focused,
  frames,
  input,
  key,
  mount,
  part,
  parts,
  pieces,
  rendered,
  sinon,
  RANKED_TAGS,
  TAGS,
  THEMES,
  textOf,
  until,
} from '../support/page.js';
import { canBeLost, lose, makeMove, shortGame, win } from '../support/players.js';

/** axe needs real timers, and must not judge a colour in the middle of a fade. */
async function expectAxeClean(game, phase) {
  const { clock } = setTimeout;
  const fake = { setTimeout, clearTimeout };
  Object.assign(window, { setTimeout: clock._setTimeout, clearTimeout: clock._clearTimeout });
  for (const animation of game.shadowRoot.getAnimations()) animation.cancel();
  const { violations } = await window.axe.run(game.parentNode, {
    preload: false,
    rules: { 'target-size': { enabled: true } },
  });
  Object.assign(window, fake);
  expect(game.phase).to.equal(phase);
  expect(
    violations
      .flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${phase} ${id} ${target} ${failureSummary}`),
      )
      .join('\n'),
  ).to.equal('');
}

describe('axe', () => {
  beforeEach(() => void fakeClock());

  for (const theme of THEMES) {
    for (const tag of TAGS) {
      it(`finds nothing in any phase of <${tag}> in ${theme}, or in its leaderboard`, async () => {
        const rules = tag === 'memory-grid' ? 'time-limit="60" players="2"' : '';
        const game = await mount(
          `${shortGame(tag, `id="game" theme="${theme}" ${rules}`)}<game-leaderboard for="game"></game-leaderboard>`,
          { width: 320 },
        );
        await expectAxeClean(game, 'ready');
        await makeMove(game);
        await expectAxeClean(game, 'playing');
        await activate(part(game, 'pause'));
        await expectAxeClean(game, 'paused');
        await win(game);
        await expectAxeClean(game, 'won');
        if (RANKED_TAGS.includes(tag)) await save(game.nextElementSibling, 'Ada');
        await lose(game);
        await expectAxeClean(game, canBeLost(tag) ? 'lost' : 'won');
      });
    }

    it(`finds nothing while loading or in error in ${theme}`, async () => {
      const game = await mount(`<memory-grid theme="${theme}"></memory-grid>`, { cards: [] });
      await expectAxeClean(game, 'error');
      sinon.stub(window, 'fetch').returns(new Promise(() => {}));
      Object.assign(game, { cards: null, src: 'slow.csv' });
      await rendered();
      await expectAxeClean(game, 'loading');
    });
  }
});

describe('The keyboard', () => {
  const OWN_STOPS = {
    'simon-board': ['start', 'strict', 'pad'],
    'reflex-pad': ['pad'],
    'spell-pad': ['card', 'input', 'check', 'hint', 'skip'],
    'flash-deck': ['card', 'reveal', 'save-file', 'load-file'],
  };
  for (const tag of TAGS) {
    it(`finds one tab stop on the board of <${tag}>, with a visible ring, and is not trapped`, async () => {
      const game = await mount(`<input><${tag}></${tag}><input>`);
      game.previousElementSibling.focus();
      const stops = [];
      for (await key('Tab'); focused(game); await key('Tab')) {
        stops.push(focused(game).part[0]);
        expect(getComputedStyle(focused(game))).to.include({ outlineStyle: 'solid', outlineWidth: '3px' });
      }
      const expected = [...(OWN_STOPS[tag] ?? ['card']), 'reset', 'mute'];
      expect([stops, document.activeElement === game.nextElementSibling]).to.eql([expected, true]);
    });
  }

  for (const tag of ['simon-board', 'reflex-pad']) {
    it(`shows the ring on a pad of <${tag}> for keys, and not for the mouse`, async () => {
      const game = await mount(`<${tag}></${tag}>`);
      const pad = part(game, 'pad');
      await click(pad);
      expect([focused(game) === pad, getComputedStyle(pad).outlineStyle]).to.eql([true, 'none']);
      await key('Tab');
      await input(['keyDown', 'Shift'], ['keyDown', 'Tab'], ['keyUp', 'Tab'], ['keyUp', 'Shift']);
      expect([focused(game) === pad, getComputedStyle(pad).outlineStyle]).to.eql([true, 'solid']);
    });
  }

  for (const [dir, width] of [
    ['ltr', 320],
    ['rtl', 320],
    ['ltr', 960],
  ]) {
    it(`moves as the grid is drawn, ${dir} at ${width} px`, async () => {
      const game = await mount(`<memory-grid dir="${dir}"></memory-grid>`, { width });
      parts(game, 'card')[1].focus();
      for (const [name, x, y] of [
        ['ArrowDown', 0, 1],
        ['ArrowRight', 1, 0],
        ['ArrowLeft', -1, 0],
        ['ArrowUp', 0, -1],
        ['ArrowUp', 0, 0],
      ]) {
        const from = focused(game).getBoundingClientRect();
        await key(name);
        const to = focused(game).getBoundingClientRect();
        expect([Math.sign(to.x - from.x), Math.sign(to.y - from.y)], name).to.eql([x, y]);
      }
      for (const [name, index] of [
        ['End', 15],
        ['Home', 0],
      ]) {
        await key(name);
        expect([pieces(game).indexOf(focused(game)), pieces(game).filter(({ tabIndex }) => !tabIndex).length]).to.eql([
          index,
          1,
        ]);
      }
    });
  }

  it("goes round Simon's ring, mirrored in right-to-left", async () => {
    for (const [dir, forwards] of [
      ['ltr', 'ArrowRight'],
      ['rtl', 'ArrowLeft'],
    ]) {
      const game = await mount(`<simon-board dir="${dir}"></simon-board>`);
      const pads = pieces(game);
      pads[5].focus();
      await key(forwards);
      expect([pads.indexOf(focused(game)), pads[0].offsetLeft < pads[1].offsetLeft]).to.eql([0, dir === 'ltr']);
      game.remove();
    }
  });
});

describe('Small screens and large text', () => {
  for (const tag of TAGS) {
    it(`<${tag}> has targets of 44 px in a 320 px page, in German too`, async () => {
      const game = await mount(`<${tag} lang="de"></${tag}>`, { width: 304 });
      await until(() => textOf(game, 'figures').includes('Rekord'));
      for (const button of game.shadowRoot.querySelectorAll('button'))
        expect(Math.min(button.offsetWidth, button.offsetHeight)).to.be.at.least(44);
    });

    it(`<${tag}> keeps everything inside its box at 200% text`, async () => {
      fakeClock();
      const game = await mount(`<${tag} style="font-size:200%"></${tag}>`, { width: 320 });
      await makeMove(game);
      game.pause();
      await frames();
      const frame = game.getBoundingClientRect();
      for (const element of game.shadowRoot.querySelectorAll('button, dd, dt, p, li, [part=help]')) {
        const { left, right, bottom } = element.getBoundingClientRect();
        expect(
          Math.max(frame.left - left, right - frame.right, bottom - frame.bottom),
          element.outerHTML,
        ).to.be.at.most(0);
      }
    });
  }
});
