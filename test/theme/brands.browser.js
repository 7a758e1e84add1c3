// Any brand is safe. This file also runs in the oldest supported browser.
import { randomFor } from '../../lib/core/random.js';
import { bytesOf, contrastBetween, distance, faintTexts, groundOf, luminance } from '../support/colours.js';
import { save } from '../support/leaderboard.js';
import {
  activate,
  expect,
  fakeClock,
  frames,
  loaded,
  mount,
  part,
  parts,
  TAGS,
  THEMES,
  tick,
  until,
} from '../support/page.js';
import { cardName, goalMs, holdFor, makeMove, matchOne, openCards, shortGame, win } from '../support/players.js';

const WORDS = '<dl><dt>a<dd>A!<dt>b<dd>B!<dt>c<dd>C!<dt>d<dd>D!<dt>e<dd>E!</dl>';
const answerTo = (word) => `${word.toUpperCase()}!`;

const random = randomFor('brands');
const anyColour = () => `rgb(${[0, 1, 2].map(() => Math.floor(random() * 256))})`;
const AWKWARD = ['#e30613', '#00704a', '#fff', '#000', '#777', '#757575', '#ff0', '#12743a', '#c2212f', '#f60'];
const BRANDS = [
  ...AWKWARD.flatMap((colour) => [{ accent: colour }, { surface: colour }, { accent: colour, surface: colour }]),
  ...Array.from({ length: 40 }, () => ({ accent: anyColour(), surface: anyColour() })),
];

/** Sends the event that a change of colour would, so that hundreds of brands need not each wait for frames. */
function brand(elements, tokens) {
  for (const element of elements) {
    element.style.cssText = Object.entries({ ...tokens, motion: 0 })
      .map(([name, value]) => `--game-${name}:${value}`)
      .join(';');
    part(element, 'frame').parentNode.querySelector('.room').dispatchEvent(new Event('transitionend'));
  }
}

/** A board with a card in every state: matched, missed, hinted at, chosen and untouched. */
async function markedBoard(theme) {
  const game = await mount(`<match-board theme="${theme}" seed="a" style="--game-motion:0">${WORDS}</match-board>`);
  await matchOne(game, answerTo);
  const [missed, chosen] = openCards(game, 'prompt');
  await activate(missed);
  await activate(openCards(game, 'answer').find((card) => cardName(card) !== answerTo(cardName(missed))));
  await tick(2000);
  await activate(chosen);
  return game;
}

const frontOf = (card) => card.querySelector('[part~=front]');
const hueOf = (colour) => {
  const [red, green, blue] = bytesOf(colour);
  const [across, up] = [2 * red - green - blue, Math.sqrt(3) * (green - blue)];
  return Math.hypot(across, up) > 60 ? ((Math.atan2(up, across) * 180) / Math.PI + 360) % 360 : undefined;
};
const looksMarked = (colour) =>
  hueOf(colour) > 345 || hueOf(colour) < 20 || (hueOf(colour) > 100 && hueOf(colour) < 160);

describe('Any accent and surface', () => {
  for (const theme of THEMES) {
    it(`keep right, wrong and chosen apart, and legible, under ${theme}`, async () => {
      fakeClock();
      const game = await markedBoard(theme);
      const untouched = (side) => parts(game, side).find(({ part: names }) => names.length === 2);
      for (const tokens of BRANDS) {
        brand([game], tokens);
        const label = JSON.stringify(tokens);
        const [prompt, answer, chosen, matched] = [
          untouched('prompt'),
          untouched('answer'),
          part(game, 'chosen'),
          part(game, 'matched'),
        ]
          .map(frontOf)
          .map(groundOf);
        const [right, wrong] = ['matched', 'missed'].map(
          (name) => getComputedStyle(frontOf(part(game, name))).borderTopColor,
        );
        expect(faintTexts(game), label).to.eql([]);
        for (const other of [prompt, answer, matched]) expect(distance(chosen, other), label).to.be.above(70);
        for (const mark of [right, wrong]) expect(contrastBetween(mark, prompt), label).to.be.at.least(3);
        expect(distance(right, wrong), label).to.be.above(150);
        expect(looksMarked(chosen), label).to.equal(false);
        // A tint is too faint to have a hue, until what it adds to the card is made stronger.
        const [tinted, plain] = [answer, prompt].map(bytesOf);
        const added = `rgb(${[0, 1, 2].map((index) => plain[index] + (tinted[index] - plain[index]) * 9)})`;
        if (theme === 'light' || theme === 'dark') expect(looksMarked(added), label).to.equal(false);
      }
    });
  }

  it('keep every text legible: in play, on an end screen, on a leaderboard and in a report', async () => {
    fakeClock();
    const ended = await mount(
      `${shortGame('match-board', 'id="g"')}<game-leaderboard for="g"></game-leaderboard><game-report for="g" download hand-in pass-grade="50"></game-report>`,
    );
    const elements = [...ended.parentNode.children];
    await win(ended);
    await save(elements[1], 'Owls');
    for (const tag of TAGS) {
      const game = await mount(shortGame(tag));
      await (tag === 'reflex-pad' ? holdFor(game, goalMs(game) + 900) : makeMove(game));
      elements.push(game);
    }
    for (const tokens of BRANDS) {
      brand(elements, tokens);
      for (const element of elements)
        expect(faintTexts(element), `${element.localName} ${JSON.stringify(tokens)}`).to.eql([]);
    }
  });

  it('give a button an edge where it would vanish into the surface', async () => {
    const game = await mount('<reflex-pad style="--game-accent:#fff"></reflex-pad>');
    expect(contrastBetween(getComputedStyle(part(game, 'pad')).borderTopColor, '#fff')).to.be.above(3);
  });
});

describe('Cards', () => {
  const faceOf = (game) => getComputedStyle(part(game, 'front')).backgroundColor;

  it('follow a surface, also one that changes, or changed while they were hidden', async () => {
    const game = await mount('<clicky-deck style="--game-surface:#10243e"></clicky-deck>');
    expect(luminance(faceOf(game))).to.be.below(0.06);
    await frames();
    game.style.setProperty('--game-surface', '#fdf0d5');
    await until(() => luminance(faceOf(game)) > 0.9);
    game.hidden = true;
    await frames();
    game.style.setProperty('--game-surface', '#111');
    await frames();
    game.hidden = false;
    await until(() => luminance(faceOf(game)) < 0.06);
  });

  it('are solid on a gradient, and have legible text on any face and tint', async () => {
    const game = await mount(`<match-board style="--game-surface:linear-gradient(#fff,#eee)">${WORDS}</match-board>`);
    await loaded(game);
    expect(bytesOf(faceOf(game))).to.eql([255, 255, 255, 255]);
    for (let count = 0; count < 30; count++) {
      const tokens = { 'card-face': anyColour(), [count % 2 ? 'answer' : 'prompt']: anyColour() };
      brand([game], tokens);
      expect(faintTexts(game), JSON.stringify(tokens)).to.eql([]);
    }
  });
});

describe('The theme contrast', () => {
  it('has all text at 7 to 1', async () => {
    fakeClock();
    expect(faintTexts(await markedBoard('contrast'), 7)).to.eql([]);
    for (const tag of TAGS) {
      for (const step of [makeMove, win]) {
        const game = await mount(shortGame(tag, 'theme="contrast" style="--game-motion:0"'));
        await step(game);
        expect(faintTexts(game, 7), tag).to.eql([]);
      }
    }
  });
});
