// Pictures that the server holds back. A browser has six connections, so no test may ask for as many.
import { picture } from '../support/files.js';
import {
  activate,
  eventsOf,
  expect,
  frames,
  hits,
  host,
  loaded,
  mount,
  part,
  parts,
  release,
  textOf,
  until,
} from '../support/page.js';

let hosted = 0;

async function heldPictures(count, body = picture('red')) {
  const hold = () => host(`slow${hosted++}.svg`, body, { type: 'image/svg+xml', held: '' });
  const paths = await Promise.all(Array.from({ length: count }, hold));
  return {
    cards: paths.map((image, index) => ({ image, alt: `An extraordinarily long name, number ${index}` })),
    asked: async () => (await Promise.all(paths.map(hits))).filter(Boolean).length,
    arrive: () => Promise.all(paths.map(release)),
  };
}

const places = (game) => parts(game, 'card').map((card) => JSON.stringify(card.getBoundingClientRect()));
const shownPicture = (game) => part(game, 'face').querySelector('img');

describe('While pictures load', () => {
  it('pairs shows its backs, asks only for dealt pictures, and names a turned one until it comes', async () => {
    const { cards, asked, arrive } = await heldPictures(9);
    const game = await mount('<memory-grid pairs="4"></memory-grid>', { cards, width: 320 });
    expect([game.phase, parts(game, 'back').length]).to.eql(['ready', 8]);
    await frames();
    const before = places(game);
    await activate(part(game, 'card'));
    expect([game.phase, textOf(game, 'face').slice(0, 18)]).to.eql(['playing', 'An extraordinarily']);

    await until(async () => (await asked()) === 4);
    await arrive();
    await until(() => shownPicture(game));
    await frames();
    expect([textOf(game, 'face'), places(game), await asked()]).to.eql(['', before, 4]);
  });

  it('a picture with no name is called by its number', async () => {
    const { cards, arrive } = await heldPictures(2);
    const game = await mount('<memory-grid></memory-grid>', { cards: cards.map(({ image }) => ({ image })) });
    await activate(part(game, 'card'));
    expect(textOf(game, 'face')).to.match(/^Picture [12]$/);
    await arrive();
  });

  for (const attribute of ['time-limit="30"', 'preview="3"']) {
    it(`with ${attribute}, Start waits for them, and then starts the game that was on show`, async () => {
      const { cards, asked, arrive } = await heldPictures(9);
      const game = await mount(`<memory-grid pairs="2" ${attribute}></memory-grid>`, { cards });
      await activate(part(game, 'start'));
      expect([game.phase, game.events]).to.eql(['loading', []]);
      await until(async () => (await asked()) === 2);
      await arrive();
      await loaded(game);
      expect([game.phase, eventsOf(game, 'game-start').length, await asked()]).to.eql(['playing', 1, 2]);
    });
  }

  it('reset() calls off a start that is waiting', async () => {
    const { cards, arrive } = await heldPictures(2);
    const game = await mount('<memory-grid></memory-grid>', { cards });
    game.start();
    game.reset();
    await arrive();
    await Promise.all(cards.map(({ image }) => Object.assign(new Image(), { src: image }).decode()));
    await frames();
    expect([game.phase, game.events]).to.eql(['ready', []]);
  });

  it('the board is fitted anew for the names of pictures that fail', async () => {
    const { cards, arrive } = await heldPictures(4, 'Not a picture');
    const game = await mount('<memory-grid></memory-grid>', { cards, width: 320 });
    await activate(part(game, 'card'));
    await arrive();
    await until(() => !part(game, 'face').querySelector('.awaited'));
    await frames();
    const words = part(game, 'face').firstElementChild;
    expect(words.textContent).to.include('extraordinarily');
    expect(words.offsetHeight).to.be.within(12, part(game, 'card').offsetHeight);
  });

  for (const tag of ['clicky-deck', 'match-board']) {
    it(`<${tag}>, whose faces are on show, is not ready before they have come`, async () => {
      const { cards, asked, arrive } = await heldPictures(3);
      const game = await mount(`<${tag}></${tag}>`, { cards, wait: false });
      await until(async () => (await asked()) === 3);
      expect(game.phase).to.equal('loading');
      await arrive();
      await loaded(game);
      await shownPicture(game).decode();
    });
  }
});
