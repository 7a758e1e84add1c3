import { bytesOf } from '../support/colours.js';
import { pageIn } from '../support/fit.js';
import { activate, expect, fakeClock, frames, key, mount, part, parts, TAGS, THEMES, until } from '../support/page.js';
import { makeMove, shortGame, win } from '../support/players.js';

const read = async (path) => (await fetch(path)).json();
const { game: tokens, theme: themes } = await read('/dist/tokens.json');
const elements = (await read('/custom-elements.json')).modules.flatMap(({ declarations }) => declarations);

const SAMPLES = {
  color: 'rgb(1, 2, 3)',
  background: 'linear-gradient(rgb(1, 2, 3), red)',
  dimension: '7px',
  shadow: '1px 2px 3px red',
  fontFamily: 'fantasy',
  fontWeight: '300',
  number: '2',
};
const SEEN =
  `color background-color background-image border-top-color border-top-width border-top-left-radius box-shadow outline-color
  font-family font-weight animation-duration transition-duration column-gap aspect-ratio fill`.split(/\s+/);

/** How everything in an element looks. */
function looksOf({ shadowRoot }) {
  const pieces = [...shadowRoot.querySelectorAll('.frame, .frame *')];
  const styles = pieces.flatMap((piece) => [getComputedStyle(piece), getComputedStyle(piece, '::after')]);
  return styles.map((style) => SEEN.map((name) => style.getPropertyValue(name))).join();
}

describe('Each token', () => {
  it('changes how an element that lists it looks', async () => {
    fakeClock();
    const shown = [];
    for (const tag of TAGS) {
      const [playing, won] = [await mount(shortGame(tag, 'seed="a"')), await mount(shortGame(tag, 'seed="a"'))];
      await makeMove(playing);
      await win(won);
      shown.push(playing, won);
    }
    const chosen = await mount('<match-board></match-board>');
    await activate(part(chosen, 'prompt'));
    const reflex = await mount('<reflex-pad mode="react"></reflex-pad>');
    reflex.start();
    await frames();
    shown.push(chosen, reflex);

    const idle = [];
    for (const [name, { $extensions }] of Object.entries(tokens)) {
      const { property, kind } = $extensions.playtag;
      const users = shown.filter(({ localName }) =>
        elements.find(({ tagName }) => tagName === localName).cssProperties.some((each) => each.name === property),
      );
      const changes = (game) => {
        const before = looksOf(game);
        game.style.setProperty(property, SAMPLES[kind] ?? '');
        const after = looksOf(game);
        game.style.removeProperty(property);
        return before !== after;
      };
      if (!users.some(changes)) idle.push(name);
    }
    // These show only in a state that none of these games is in. They are checked below, and with the sounds.
    expect(idle.filter((name) => name !== 'focus')).to.have.members(['bad', 'sound', 'pad-7', 'pad-8', 'signal']);
  });

  it('also where it takes a mistake, focus, eight pads or a signal', async () => {
    const clock = fakeClock();
    const style =
      '--game-bad:rgb(1,0,0);--game-focus:rgb(2,0,0);--game-signal:rgb(3,0,0);--game-pad-7:blue;--game-pad-8:blue';
    const reflex = await mount(`<reflex-pad mode="react" style="${style}"></reflex-pad>`);
    reflex.start();
    await until(() => (clock.tick(100), part(reflex, 'signal')));
    expect(getComputedStyle(part(reflex, 'signal')).backgroundColor).to.equal('rgb(3, 0, 0)');
    await until(() => (clock.tick(500), part(reflex, 'miss')));
    expect(getComputedStyle(part(reflex, 'miss')).backgroundColor).to.equal('rgb(1, 0, 0)');
    // From the pad, Tab would leave the page.
    part(reflex, 'reset').focus();
    await key('Tab');
    part(reflex, 'mute').focus();
    expect(getComputedStyle(part(reflex, 'mute')).outlineColor).to.equal('rgb(2, 0, 0)');
    const simon = await mount(`<simon-board pads="8" style="${style}"></simon-board>`);
    const fills = parts(simon, 'segment').map((segment) => getComputedStyle(segment).fill);
    expect([new Set(fills).size, fills[6]]).to.eql([7, fills[7]]);
  });
});

describe('--game-motion', () => {
  const lengths = (game) =>
    game.shadowRoot
      .getAnimations()
      .filter(({ effect }) => effect.target.closest('.frame'))
      .map(({ effect, playbackRate }) => effect.getComputedTiming().activeDuration / playbackRate);

  for (const tag of TAGS) {
    it(`stops every decoration of <${tag}> at 0, and leaves its timing alone`, async () => {
      fakeClock();
      const results = [];
      for (const motion of [1, 0]) {
        const game = await mount(shortGame(tag, `seed="a" no-storage style="--game-motion:${motion}"`));
        await win(game);
        results.push([game.score, game.record.moves]);
        expect(lengths(game).some(Boolean)).to.equal(Boolean(motion));
      }
      expect(results[0]).to.eql(results[1]);
    });
  }

  it('draws out a shuffle, from the moment that it is set', async () => {
    const game = await mount('<clicky-deck></clicky-deck>');
    game.style.setProperty('--game-motion', 3);
    await frames(4);
    await activate(part(game, 'card'));
    expect(lengths(game).map(Math.round)).to.include.members([600, 900]);
  });
});

describe('dist/tokens.json', () => {
  for (const theme of THEMES) {
    it(`has the colours that a browser finds for ${theme}`, async () => {
      for (const tag of ['simon-board', 'reflex-pad']) {
        const game = await mount(`<${tag} theme="${theme}"></${tag}>`);
        const probe = part(game, 'pad').appendChild(document.createElement('i'));
        probe.style.color = 'var(--_text)';
        for (const [name, { $type, $value }] of Object.entries(themes[theme])) {
          if ($type !== 'color' || !getComputedStyle(probe).getPropertyValue(`--_${name}`) || name === 'accent-text')
            continue;
          probe.style.backgroundColor = `var(--_${name})`;
          const found = bytesOf(getComputedStyle(probe).backgroundColor);
          const written = bytesOf(`rgba(${$value.components.map((share) => share * 255)},${$value.alpha})`);
          // On a pale surface, black text is softened.
          found.forEach((byte, index) => expect(byte, name).to.be.closeTo(written[index], theme === 'light' ? 28 : 1));
        }
      }
    });
  }
});

describe('Room', () => {
  const lines = (row) =>
    new Set([...row.children].map((each) => Math.round(each.getBoundingClientRect().bottom / 12))).size;

  it('at 340 px, the figures are on one line, and so are the buttons', async () => {
    fakeClock();
    for (const tag of TAGS)
      for (const looks of ['', 'theme="retro" lang="de"', 'theme="contrast" lang="ru" fullscreen']) {
        const game = await mount(`<${tag} ${looks}></${tag}>`, { width: 340 });
        await until(() => !game.shadowRoot.querySelector('.translating'));
        await frames();
        expect(
          ['figures', 'controls'].map((name) => lines(part(game, name))),
          `${tag} ${looks}`,
        ).to.eql([1, 1]);
        game.parentNode.remove();
      }
  });

  it('a leaderboard grows on a projector, and not on a phone', async () => {
    const sizes = [];
    for (const size of [
      [340, 700],
      [1920, 1080],
    ]) {
      const page = await pageIn(
        size,
        '<simon-board id="g" hidden></simon-board><game-leaderboard for="g"></game-leaderboard>',
      );
      const board = page.querySelector('game-leaderboard');
      await until(() => board.shadowRoot && part(board, 'frame'));
      sizes.push(Math.round(parseFloat(page.defaultView.getComputedStyle(part(board, 'frame')).fontSize)));
    }
    expect(sizes).to.eql([16, 32]);
  });
});
