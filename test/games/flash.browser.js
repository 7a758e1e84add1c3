import {
  activate,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  focused,
  input,
  key,
  loaded,
  mount,
  over,
  part,
  parts,
  rendered,
  said,
  setHidden,
  sinon,
  textOf,
  tick,
  until,
  warnings,
} from '../support/page.js';
import { cardName, rateCard } from '../support/players.js';

const DAY = 86_400_000;
const cardsOf = (list) => list.split(',').map((pair) => ({ text: pair.split(' ')[0], match: pair.split(' ')[1] }));
const WORDS = 'sun sol,sea mar,dog perro';
const flash = (attributes = '', list = WORDS) =>
  mount(`<flash-deck ${attributes}></flash-deck>`, { cards: cardsOf(list) });
const shown = (game) => part(game, 'card') && cardName(part(game, 'card'));
const counts = (game) => textOf(game, 'progress').match(/\d+/g).join();

describe('<flash-deck>', () => {
  beforeEach(() => void fakeClock());

  it('turns with Space and rates with 1 to 4, and each button says when the card would return', async () => {
    const game = await flash();
    part(game, 'reveal').focus();
    await key('3');
    expect([shown(game), game.shadowRoot.innerHTML.includes('>sol<')]).to.eql(['sun', false]);
    await key(' ');
    expect([shown(game), said(game), focused(game)]).to.eql([
      'sol',
      'sol How well did you know it?',
      part(game, 'card'),
    ]);
    expect(parts(game, 'rate').map((button) => button.textContent.replace(/\s+/g, ' ').trim())).to.eql([
      'Again 1 min',
      'Hard 6 min',
      'Good 10 min',
      'Easy 8 days',
    ]);
    const order = [];
    for (const rating of ['1', '4', '3', '4', '3']) {
      if (part(game, 'reveal')) await key(' ');
      await key(rating);
      order.push(shown(game));
    }
    expect(order).to.eql(['sea', 'dog', 'sun', 'dog', undefined]);
    expect(eventsOf(game, 'game-move')[0]).to.deep.include({
      correct: false,
      rating: 'again',
      faces: [{ text: 'sun' }, { text: 'sol' }],
    });
    expect(endOf(game)).to.deep.include({ score: 3, stats: { cards: 3, again: 1, hard: 0, good: 2, easy: 2 } });
    expect(textOf(game, 'dialog')).to.match(/^Done for today ?Next card: (tomorrow|in 2 days)\./);
  });

  it('takes a double click on Show the answer for no rating', async () => {
    const game = await flash();
    await input(over(part(game, 'reveal')), ['pointerDown'], ['pointerUp']);
    const { x, y } = part(game, 'rate-good').getBoundingClientRect();
    const second = { bubbles: true, composed: true, detail: 2 };
    const [, clientX, clientY] = over(game.shadowRoot.querySelector('.buttons'));
    part(game, 'rate-good').dispatchEvent(
      new PointerEvent('pointerdown', { ...second, clientX, clientY, pointerType: 'mouse' }),
    );
    part(game, 'rate-good').dispatchEvent(new MouseEvent('click', { ...second, clientX: x, clientY: y }));
    await rendered();
    expect([shown(game), game.record.moves]).to.eql(['sol', []]);
  });

  it('gives so many new cards a day, then says when the next is due, and practises without changing that', async () => {
    const first = await flash('new-per-day="2"');
    await rateCard(first);
    await rateCard(first);
    expect([first.phase, counts(first)]).to.eql(['won', '2,0,1']);

    const game = await flash('new-per-day="2"');
    expect([game.phase, shown(game), textOf(game, 'due')]).to.eql(['ready', undefined, 'Next card: tomorrow.']);
    const before = game.exportProgress();
    await click(part(game, 'practise'));
    for (const rating of ['again', 'good', 'good', 'good']) await rateCard(game, rating);
    expect([game.phase, game.exportProgress()]).to.eql(['won', before]);

    game.reset();
    await tick(DAY);
    await setHidden(false);
    expect([shown(game), textOf(game, 'due')]).to.eql(['dog', '1']);
    await tick(8 * DAY);
    game.reset();
    await rendered();
    expect([shown(game), textOf(game, 'due')]).to.eql(['sun', '3']);
  });

  it('keeps a card’s progress when the deck is reordered, added to, cut and mended, and apart for another deck or learner', async () => {
    const game = await flash('direction="both"');
    for (let card = 0; card < 4; card++) await rateCard(game);
    expect(counts(game)).to.equal('4,0,2');
    game.cards = cardsOf('new nuevo,sea mar,sun el-sol');
    await loaded(game);
    expect(counts(game)).to.equal('3,0,3');
    expect(counts(await flash('', 'sun el-sol,sea mar,dog perro'))).to.equal('3,0,0');
    expect(counts(await flash('', 'sun soleil,sea mer,dog chien'))).to.equal('0,0,3');
    expect(counts(await flash('learner="another"'))).to.equal('0,0,3');
  });

  it('exports its progress, and imports it without losing a later rating', async () => {
    const [one, other] = [await flash('no-storage'), await flash('no-storage')];
    await rateCard(one, 'again');
    await rateCard(one, 'easy');
    const data = JSON.stringify(one.exportProgress());
    await tick(1000);
    await rateCard(other, 'easy');
    await other.importProgress(data);
    await rendered();
    expect([counts(other), shown(other)]).to.eql(['2,0,1', 'dog']);
    const error = await other.importProgress({ cards: [] }).catch(({ message }) => message);
    expect([error, counts(other)]).to.eql([
      'This is not saved progress: its "format" is not "playtag-progress". Nothing has changed.',
      '2,0,1',
    ]);
  });

  it('says once that a browser can forget, and plainly when it stores nothing', async () => {
    const first = await flash();
    await rateCard(first);
    expect(textOf(first, 'storage')).to.include('a browser can forget');
    const game = await flash();
    expect([part(game, 'storage'), textOf(game, 'save-file')]).to.eql([undefined, 'Save progress']);

    const full = sinon.stub(IDBObjectStore.prototype, 'put').throws(new DOMException('Full', 'QuotaExceededError'));
    await rateCard(game);
    await until(() => textOf(game, 'storage')?.includes('not keeping your progress'));
    full.restore();
    await rateCard(game);
    await until(() => !part(game, 'storage'));
    expect(counts(await flash())).to.equal('3,0,0');

    sinon.stub(IDBFactory.prototype, 'open').throws(new DOMException('Blocked', 'SecurityError'));
    const blocked = await flash();
    await rateCard(blocked);
    expect([textOf(blocked, 'storage').includes('not keeping'), counts(blocked)]).to.eql([true, '1,0,2']);
  });

  it('has no leaderboard and no pass mark', async () => {
    const game = await mount(
      '<flash-deck id="g" new-per-day="1"></flash-deck><game-leaderboard for="g"></game-leaderboard><game-report for="g" pass-grade="50"></game-report>',
    );
    await rateCard(game);
    await activate(part(game, 'frame'));
    expect([game.phase, part(game.nextElementSibling, 'frame'), part(game, 'pass-grade')]).to.eql([
      'won',
      undefined,
      undefined,
    ]);
    expect(warnings.join()).to.include('<flash-deck> has no leaderboard');
  });
});
