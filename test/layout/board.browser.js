import { faultsOf, pageIn } from '../support/fit.js';
import { activate, expect, frames, loaded, part, parts, TAGS, textOf, until } from '../support/page.js';
import { cardName, peek } from '../support/players.js';

const PHONE = [375, 667];
const WORDS = `refrigerator,el frigorífico;thank you very much,muchas gracias;sun,sol;sea,mar;the library,la biblioteca;
  good morning,buenos días;butterfly,mariposa;to understand,entender;dog,perro;cat,gato;grandmother,abuela;
  strawberry,fresa;see you tomorrow,hasta mañana;yes,sí;swimming pool,piscina;breakfast,desayuno;red,rojo;
  railway station,estación de tren;Wednesday,miércoles;homework,los deberes`
  .split(/;\s*/)
  .map((pair) => pair.split(','));
const listOf = (pairs) => `<dl>${pairs.map(([word, partner]) => `<dt>${word}<dd>${partner}`).join('')}</dl>`;

async function gameIn(size, markup) {
  const game = (await pageIn(size, markup)).querySelector(TAGS.join());
  await loaded(game);
  await frames();
  return game;
}

const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

describe('Words on a board', () => {
  it('twenty pairs fit a phone in at most 850 px, in one size of type', async () => {
    const game = await gameIn(PHONE, `<memory-grid preview="60">${listOf(WORDS)}</memory-grid>`);
    game.start();
    await frames();
    const sizes = new Set(parts(game, 'face').map((face) => getComputedStyle(face.lastElementChild).fontSize));
    expect([parts(game, 'face').length, sizes.size]).to.eql([40, 1]);
    expect(game.offsetHeight).to.be.at.most(850);
    expect(faultsOf(game)).to.eql([]);
  });

  it('sentences among words get one size more', async () => {
    const pairs = [...WORDS.slice(0, 4), ['osmosis', 'Water passing through a membrane towards the stronger solution']];
    const game = await gameIn([1366, 650], `<memory-grid preview="60">${listOf(pairs)}</memory-grid>`);
    game.start();
    await frames();
    const sizes = new Set(parts(game, 'face').map((face) => getComputedStyle(face.lastElementChild).fontSize));
    expect(sizes.size).to.be.at.most(2);
    expect(faultsOf(game)).to.eql([]);
  });

  for (const size of [PHONE, [844, 390]]) {
    it(`a long note leaves the cards as they are, at ${size.join(' by ')}`, async () => {
      const game = await gameIn(size, '<memory-grid></memory-grid>');
      const note = 'A note that goes on. '.repeat(14).trim();
      game.cards = ['a', 'b', 'c', 'd'].map((text) => ({ text, note }));
      await frames();
      const before = [sizeOf(game), sizeOf(part(game, 'card'))];
      const names = await peek(game);
      for (const card of parts(game, 'card').filter((_, position) => names[position] === 'a')) await activate(card);
      await frames();
      expect(textOf(game, 'message')).to.equal(note);
      expect([sizeOf(game), sizeOf(part(game, 'card'))]).to.eql(before);
    });
  }
});

describe('A box of a given height', () => {
  for (const tag of TAGS) {
    it(`<${tag}> fills 300 px, and a 4K projector with its figures beside the board`, async () => {
      const low = await gameIn([800, 600], `<${tag} style="height:300px"></${tag}>`);
      expect([low.offsetHeight, faultsOf(low)]).to.eql([300, []]);

      const huge = await gameIn([3840, 2160], `<body style="margin:0"><${tag} style="height:100vh"></${tag}>`);
      const [board, score] = ['board', 'score'].map((name) => part(huge, name).getBoundingClientRect());
      expect(board.height).to.be.at.least(1600);
      expect(score.height).to.be.at.least(60);
      expect(board.left - score.right).to.be.within(0, 900);
      expect(faultsOf(huge)).to.eql([]);
    });
  }

  for (const tag of TAGS) {
    it(`<${tag}> follows a new height before that is drawn, and raises no error on the page`, async () => {
      const game = await gameIn([400, 900], `<${tag} style="height:800px"></${tag}>`);
      const view = game.ownerDocument.defaultView;
      const errors = [];
      view.addEventListener('error', ({ message }) => errors.push(message));
      const table = part(game, 'board').parentElement;
      for (const height of [500, 700]) {
        const expected = table.offsetHeight + height - game.offsetHeight;
        game.style.height = `${height}px`;
        // The page's observers run after the game's, in the same frame.
        const drawn = await new Promise((resolve) =>
          new view.ResizeObserver(() => resolve(table.offsetHeight)).observe(game),
        );
        expect(drawn).to.be.closeTo(expected, 1);
        await frames();
      }
      expect([errors, faultsOf(game)]).to.eql([[], []]);
    });
  }

  it('max-height and aspect-ratio are obeyed', async () => {
    const capped = await gameIn([800, 900], '<memory-grid style="max-height:420px"></memory-grid>');
    expect([capped.offsetHeight, faultsOf(capped)]).to.eql([420, []]);
    const shaped = await gameIn([816, 900], '<memory-grid style="aspect-ratio:16/9;height:auto"></memory-grid>');
    expect([shaped.offsetHeight, faultsOf(shaped)]).to.eql([450, []]);
  });

  it('the board scrolls only once cards would fall under 44 px', async () => {
    const game = await gameIn([320, 568], '<memory-grid pairs="24" style="height:300px"></memory-grid>');
    const table = part(game, 'board').parentElement;
    expect([game.offsetHeight, table.scrollHeight > table.clientHeight]).to.eql([300, true]);
    expect(faultsOf(game, { scrolls: true })).to.eql([]);
  });

  it('spell grows for its letters, or scrolls in a box with a height, and covers nothing', async () => {
    const list = listOf([
      ['summer', 'été çà où'],
      ['heart', 'cœur âgé'],
    ]);
    const grown = await gameIn([280, 280], `<spell-pad>${list}</spell-pad>`);
    expect([grown.offsetHeight > 280, faultsOf(grown)]).to.eql([true, []]);
    const held = await gameIn([280, 280], `<spell-pad style="height:260px">${list}</spell-pad>`);
    expect([held.offsetHeight, faultsOf(held, { scrolls: true })]).to.eql([260, []]);
  });

  it('the help of a low box comes up at its button', async () => {
    const game = await gameIn([280, 280], '<clicky-deck></clicky-deck>');
    expect(part(game, 'help').offsetHeight).to.equal(0);
    await activate(part(game, 'show-help'));
    expect(part(game, 'help').offsetHeight).to.be.above(0);
  });

  it('a start slot that goes away leaves the cards as they are', async () => {
    const game = await gameIn(PHONE, '<memory-grid><p slot="start" style="height:90px">Ready?</p></memory-grid>');
    const before = part(game, 'card').getBoundingClientRect().toJSON();
    await activate(part(game, 'card'));
    await frames();
    expect([game.phase, part(game, 'card').getBoundingClientRect().toJSON()]).to.eql(['playing', before]);
  });
});

describe('Cards', () => {
  it('take --game-card-ratio, also when it changes', async () => {
    const game = await gameIn(PHONE, '<memory-grid style="--game-card-ratio:0.7"></memory-grid>');
    const ratio = () => part(game, 'card').getBoundingClientRect().width / part(game, 'card').offsetHeight;
    expect(ratio()).to.be.closeTo(0.7, 0.02);
    game.style.setProperty('--game-card-ratio', '16 / 9');
    await until(() => Math.abs(ratio() - 16 / 9) < 0.05);
    expect(faultsOf(game)).to.eql([]);
  });

  it('show their numbers when numbered, which is no rule', async () => {
    const game = await gameIn(PHONE, '<memory-grid pairs="2"></memory-grid>');
    await activate(part(game, 'card'));
    const [name, record] = [cardName(part(game, 'card')), game.record];
    expect(parts(game, 'number')).to.have.length(0);
    game.numbered = true;
    await frames();
    expect(parts(game, 'number').map(({ textContent }) => textContent)).to.eql(['1', '2', '3', '4']);
    expect([cardName(part(game, 'card')), game.record]).to.eql([name, record]);
  });
});

describe('Fallback content', () => {
  const MARKUP = '<memory-grid><p slot="fallback">Too old</p><p slot="won">Prize</p></memory-grid>';
  const shown = (page) => [...page.querySelectorAll('p')].map(({ offsetHeight }) => offsetHeight > 0);

  it('is hidden where the game runs', async () => {
    expect(shown(await pageIn(PHONE, MARKUP))).to.eql([false, false]);
  });

  it('shows alone in a browser that lacks what the kit needs, or cannot run the script', async () => {
    const old = await pageIn(PHONE, `<script>delete HTMLElement.prototype.attachInternals</script>${MARKUP}`);
    expect([old.querySelector('memory-grid').matches(':defined'), ...shown(old)]).to.eql([true, true, false]);
    expect(shown(await pageIn(PHONE, MARKUP, { script: false }))).to.eql([true, false]);
  });
});
