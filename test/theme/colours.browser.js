// This file also runs in the oldest supported browser.
import { bytesOf, contrastOf, isColourful, luminance } from '../support/colours.js';
import { pageIn } from '../support/fit.js';
import {
  activate,
  click,
  expect,
  fakeClock,
  frames,
  mount,
  part,
  parts,
  TAGS,
  THEMES,
  until,
} from '../support/page.js';
import { canBeLost, lose, makeMove, shortGame, win } from '../support/players.js';

const background = (element) => getComputedStyle(element).backgroundColor;

describe('Every game plays in its colours', () => {
  for (const theme of ['', ...THEMES]) {
    for (const tag of TAGS) {
      it(`<${tag}>, ${theme || 'with no theme'}`, async () => {
        fakeClock();
        const limit = tag === 'memory-grid' ? 'time-limit="60"' : '';
        const game = await mount(shortGame(tag, `${theme && `theme="${theme}"`} ${limit}`));
        const checkFills = () => {
          for (const filled of [part(game, 'frame'), ...game.shadowRoot.querySelectorAll('.filled')]) {
            expect(bytesOf(background(filled))[3], filled.part.value).to.equal(255);
            expect(contrastOf(filled), filled.part.value).to.be.at.least(4.5);
          }
        };
        expect(luminance(background(part(game, 'frame'))) < 0.1).to.equal(Boolean(theme) && theme !== 'light');
        const fills = parts(game, 'pad').map((pad) =>
          tag === 'simon-board' ? getComputedStyle(pad.querySelector('path')).fill : background(pad),
        );
        expect(new Set(fills).size).to.equal(fills.length);
        for (const fill of [...fills, ...parts(game, 'back').map(background)])
          expect(isColourful(fill), fill).to.equal(true);
        for (const front of parts(game, 'front')) expect(contrastOf(front)).to.be.at.least(4.5);
        checkFills();
        await win(game);
        expect(game.phase).to.equal('won');
        checkFills();
        await lose(game);
        expect(game.phase).to.equal(canBeLost(tag) ? 'lost' : 'won');
        checkFills();
      });
    }
  }

  it('and takes a real click', async () => {
    for (const tag of TAGS) {
      const game = await mount(shortGame(tag));
      await click(part(game, 'start') ?? part(game, 'hint') ?? part(game, 'card') ?? part(game, 'pad'));
      expect(game.phase, tag).to.equal('playing');
      game.remove();
    }
  });
});

describe('Colours from the page', () => {
  it('follow its colour scheme as that changes', async () => {
    const game = await mount('<simon-board></simon-board>');
    await frames();
    game.parentNode.style.colorScheme = 'dark';
    await until(() => luminance(background(part(game, 'frame'))) < 0.1 && contrastOf(part(game, 'frame')) > 4.5);
    expect(contrastOf(part(game, 'start'))).to.be.at.least(4.5);
  });

  it('keep text legible on any brand colour', async () => {
    for (const colour of ['#fff', '#000', '#ff0', '#777', '#f00', '#0a0', '#00f', '#f60', '#1da1f2']) {
      const game = await mount(`<simon-board style="--game-accent:${colour};--game-surface:${colour}"></simon-board>`);
      expect(contrastOf(part(game, 'start')), colour).to.be.at.least(4.5);
      expect(contrastOf(part(game, 'frame')), colour).to.be.at.least(4.5);
    }
  });

  for (const [paper, ink] of [
    ['#fff', '#222'],
    ['#102', '#eee'],
  ]) {
    it(`a transparent surface on ${paper} is legible, and its screens are solid`, async () => {
      fakeClock();
      for (const tag of TAGS) {
        const style = `background:${paper};color:${ink};--game-surface:transparent`;
        const game = await mount(`<div style="${style}">${shortGame(tag)}</div>`);
        await makeMove(game);
        await activate(part(game, 'pause'));
        expect(contrastOf(part(game, 'score'), paper), tag).to.be.at.least(4.5);
        expect(bytesOf(background(part(game, 'dialog')))[3], tag).to.equal(255);
        expect(contrastOf(part(game, 'dialog')), tag).to.be.at.least(4.5);
      }
    });
  }

  it("an author's card back takes the place of the kit's emblem and pattern", async () => {
    const back = part(
      await mount('<memory-grid style="--game-card-back:url(/demo/assets/cup.svg)"></memory-grid>'),
      'back',
    );
    expect(getComputedStyle(back, '::before').content).to.be.oneOf(['none', 'normal']);
    expect(getComputedStyle(back)).to.include({ backgroundImage: 'none', outlineStyle: 'none' });
    expect(getComputedStyle(back, '::after').backgroundImage).to.include('cup.svg');
  });
});

describe('Moved into another document', () => {
  for (const tag of [...TAGS, 'game-leaderboard']) {
    it(`<${tag}> keeps its styles, there and back`, async () => {
      const { parentNode: home } = await mount(
        `<simon-board id="g" hidden></simon-board><${tag} for="g" theme="dark"></${tag}>`,
      );
      const element = home.lastElementChild;
      const page = await pageIn([600, 700], '', { script: false });
      for (const parent of [page.body, home]) {
        parent.append(element);
        await frames();
        const frame = part(element, 'frame');
        expect(frame.ownerDocument.defaultView.getComputedStyle(frame).backgroundColor).to.equal('rgb(26, 28, 40)');
      }
    });
  }
});
