import {
  activate,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  input,
  key,
  mount,
  part,
  parts,
  rendered,
  said,
  setHidden,
  textOf,
  tick,
  tickUntil,
} from '../support/page.js';
import { cardName, clearBoard, isUp, peek } from '../support/players.js';

const grid = (attributes = '', properties) =>
  mount(`<memory-grid seed="pairs" ${attributes}></memory-grid>`, properties);
const upCount = (game) => parts(game, 'face-up').length;

/** The positions of each pair on the board that these attributes deal. */
async function layout(attributes, properties) {
  const scout = await grid(attributes, properties);
  const names = await peek(scout);
  scout.parentNode.remove();
  return [...new Set(names)].map((name) => [names.indexOf(name), names.lastIndexOf(name)]);
}

async function flip(game, ...positions) {
  for (const position of positions) await activate(parts(game, 'card')[position]);
}

describe('<memory-grid>', () => {
  beforeEach(() => void fakeClock());

  it('deals sixteen cards, starts on the first flip, and is won with the real mouse', async () => {
    const game = await grid();
    expect([parts(game, 'card').length, game.phase]).to.eql([16, 'ready']);
    await clearBoard(game, click);
    const { outcome, stats, score } = endOf(game);
    expect([outcome, stats.pairs, String(stats.flips), String(score)]).to.eql([
      'won',
      8,
      textOf(game, 'flips'),
      textOf(game, 'score'),
    ]);
    expect(textOf(game, 'dialog')).to.match(new RegExp(`You win!.*${score}.*${stats.flips}.*\\d:\\d\\d.*Play again`));
  });

  it('is won and lost with real keys, behind a start screen when timed', async () => {
    const game = await grid('pairs="3" time-limit="30"');
    await flip(game, 0);
    expect([game.phase, upCount(game), textOf(game, 'clock')]).to.eql(['ready', 0, '0:30']);
    part(game, 'start').focus();
    await key('Enter');
    await clearBoard(game, (card) => (card.focus(), key(' ')));
    expect(game.phase).to.equal('won');
    await tick(700);
    await key('Enter');
    await tick(29_999);
    expect([game.phase, textOf(game, 'clock')]).to.eql(['playing', '0:01']);
    await tick(1);
    expect([game.phase, textOf(game, 'clock'), textOf(game, 'title'), endOf(game).durationMs]).to.eql([
      'lost',
      '0:00',
      'Time is up',
      30_000,
    ]);
  });

  it('shows a start screen first when it has music', async () => {
    const game = await grid('music="carol" muted');
    await flip(game, 0);
    expect([game.phase, upCount(game), textOf(game, 'start')]).to.eql(['ready', 0, 'Start']);
  });

  it('waits for the player after a hidden tab when it is timed', async () => {
    const game = await grid('time-limit="30"');
    game.start();
    await setHidden(true);
    await setHidden(false);
    expect(game.phase).to.equal('paused');
  });

  it('counts up as m:ss, and not while paused', async () => {
    const game = await grid();
    await flip(game, 0);
    await tick(65_000);
    game.pause();
    await tick(60_000);
    game.resume();
    await tick(1000);
    expect(textOf(game, 'clock')).to.equal('1:06');
  });

  it('turns the one open card back, and counts only turns face up', async () => {
    const game = await grid();
    await flip(game, 0, 0, 0);
    expect([upCount(game), textOf(game, 'flips')]).to.eql([1, '2']);
  });

  it('keeps a mismatch up for the reveal time, and leaves no card stuck after three taps at once', async () => {
    const [[a], [b], [c]] = await layout();
    const game = await grid('reveal="0.4"');
    for (const position of [a, b, c]) parts(game, 'card')[position].click();
    await tick(399);
    expect(upCount(game)).to.equal(2);
    await tick(1);
    expect([upCount(game), eventsOf(game, 'game-move').map(({ correct }) => correct)]).to.eql([0, [null, false]]);
  });

  it('takes matches one on top of another, spins each, and never turns them again', async () => {
    const [first, second] = await layout();
    const game = await grid();
    await flip(game, ...first, ...second, first[0]);
    expect([parts(game, 'matched').length, textOf(game, 'flips')]).to.eql([4, '4']);
    for (const card of parts(game, 'matched'))
      expect(card.firstElementChild.getAnimations().map((a) => a.animationName)).to.include('cheer');
  });

  it('gives nothing away about a face-down card, even just after it was seen', async () => {
    const [[a], [b]] = await layout();
    const game = await grid();
    await flip(game, a, b);
    const name = cardName(parts(game, 'card')[a]);
    expect(said(game)).to.include('No match.');
    await tick(1000);
    expect(game.shadowRoot.innerHTML).not.to.include(name);
    const shapes = parts(game, 'card').map((card) =>
      card.outerHTML.replace(/card \d+ of|tabindex="-?\d"|<!--.*?-->/g, ''),
    );
    expect(new Set(shapes).size).to.equal(1);
    expect(game.shadowRoot.querySelector('button button, [part~=face]')).to.equal(null);
  });

  it('turns all cards back on reset, and takes no flip while it deals', async () => {
    const [pair] = await layout();
    const game = await grid();
    await flip(game, ...pair);
    await activate(part(game, 'reset'));
    expect([game.phase, upCount(game), textOf(game, 'flips')]).to.eql(['ready', 0, '0']);
    await flip(game, 0);
    expect(upCount(game)).to.equal(0);
    await tick(500);
    await flip(game, 0);
    expect(upCount(game)).to.equal(1);
  });

  it('scores more for fewer flips and for less time', async () => {
    const pairs = await layout('pairs="3"');
    const score = async (extraFlips, ms) => {
      const game = await grid('pairs="3"');
      game.start();
      await flip(game, ...Array(extraFlips * 2).fill(0));
      await tick(ms);
      await flip(game, ...pairs.flat());
      return game.score;
    };
    expect([await score(0, 0), await score(2, 0), await score(0, 15_000)]).to.eql([900, 825, 750]);
  });

  it('plays again on a click on the backdrop, but not in the first moment', async () => {
    const game = await grid('pairs="2"');
    await clearBoard(game);
    const { x, y } = part(game, 'backdrop').getBoundingClientRect();
    const clickCorner = () =>
      input(['pointerMove', Math.round(x + 5), Math.round(y + 5)], ['pointerDown'], ['pointerUp']);
    await clickCorner();
    expect(game.phase).to.equal('won');
    await tick(700);
    await clickCorner();
    expect(game.phase).to.equal('playing');
  });

  it('plays a list as levels, each with its own countdown, at one height', async () => {
    const game = await grid('pairs="2,24" time-limit="600"');
    const { offsetHeight } = game;
    game.start();
    await tick(20_000);
    await clearBoard(game);
    await tickUntil(() => parts(game, 'card').length === 48);
    expect([textOf(game, 'level'), textOf(game, 'clock'), game.offsetHeight]).to.eql(['2', '10:00', offsetHeight]);
    await tick(500);
    expect(eventsOf(game, 'game-level')).to.have.length(1);
  });

  it('centres its start screen on the board, even when that is half out of view', async () => {
    const game = await grid('time-limit="9" style="margin-top:85vh"');
    const [dialog, backdrop] = ['dialog', 'backdrop'].map((name) => part(game, name).getBoundingClientRect());
    expect(dialog.top + dialog.bottom).to.be.closeTo(backdrop.top + backdrop.bottom, 2);
  });

  it('previews all cards once started, and hides them during a pause', async () => {
    const game = await grid('preview="2"');
    expect(upCount(game)).to.equal(0);
    await activate(part(game, 'start'));
    await flip(game, 0);
    expect([upCount(game), textOf(game, 'flips')]).to.eql([16, '0']);
    game.pause();
    await rendered();
    expect(upCount(game)).to.equal(0);
    game.resume();
    await tick(2000);
    expect(upCount(game)).to.equal(0);
  });

  it('has presets, and honours columns', async () => {
    const easy = await grid('difficulty="easy" columns="2"');
    const hard = await grid('difficulty="hard"');
    expect([easy.pairs, easy.reveal, hard.pairs, hard.reveal]).to.eql([6, 1.5, 12, 0.5]);
    expect(new Set(parts(easy, 'card').map((card) => card.offsetLeft)).size).to.equal(2);
  });

  it('reports the cards that were mismatched after their partner had been seen', async () => {
    const cards = ['a', 'b', 'c'];
    const [first, second, third] = await layout('', { cards });
    const game = await grid('', { cards });
    await flip(game, first[0], second[0]);
    const name = cardName(parts(game, 'card')[first[0]]);
    await tick(1000);
    await flip(game, first[1], third[0]);
    await tick(1000);
    await flip(game, ...first, ...second, ...third);
    expect(endOf(game).missed).to.eql([{ text: name }]);
  });

  describe('in turns', () => {
    it('names whoever is ahead when time runs out', async () => {
      const [a] = await layout('pairs="3"');
      const game = await grid('pairs="3" players="Ada, Ben" time-limit="10"');
      await activate(part(game, 'start'));
      await flip(game, ...a);
      await tick(10_000);
      expect([game.phase, textOf(game, 'title')]).to.eql(['lost', 'Ada wins!']);
      expect(textOf(game, 'dialog')).to.include('Time is up · Ada: 1 pair');
    });

    it('passes the turn on a mismatch, keeps it on a match, names the winner and sets no best', async () => {
      const [a, b, c] = await layout('pairs="3"');
      const game = await grid('pairs="3" players="Ada, Ben"');
      await flip(game, a[0], a[0]);
      expect(isUp(parts(game, 'card')[a[0]])).to.equal(true);
      await flip(game, b[0]);
      await tick(1000);
      expect([textOf(game, 'active'), said(game)]).to.eql(['Ben: 0', 'Turn: Ben.']);
      await flip(game, ...a, ...b, ...c);
      expect([game.phase, textOf(game, 'title'), game.best]).to.eql(['won', 'Ben wins!', 0]);
      expect(endOf(game).stats.players).to.eql([
        { name: 'Ada', pairs: 0 },
        { name: 'Ben', pairs: 3 },
      ]);
    });

    it('calls a tie', async () => {
      const [a, b, c, d] = await layout('pairs="4"');
      const game = await grid('pairs="4" players="2"');
      await flip(game, ...a, ...b, c[0], d[0]);
      await tick(1000);
      await flip(game, ...c, ...d);
      expect([game.phase, textOf(game, 'title')]).to.eql(['won', 'It’s a tie!']);
    });

    it('is won against the computer only with more pairs, and takes no press in its turn', async () => {
      const pairs = await layout('pairs="3"');
      const game = await grid('pairs="3" opponent="hard"');
      await flip(game, ...pairs.flat());
      expect([game.phase, textOf(game, 'title')]).to.eql(['won', 'You win!']);
      game.start();
      await tick(500);
      await flip(game, pairs[0][0], pairs[1][0]);
      await tick(1000);
      await flip(game, pairs[2][0]);
      expect([textOf(game, 'active'), upCount(game)]).to.eql(['Computer: 0', 0]);
      while (game.phase === 'playing') {
        const left = pairs.filter(([position]) => !parts(game, 'card')[position].part.contains('matched'));
        if (textOf(game, 'active').startsWith('You')) await flip(game, left[0][0], left[1][0]);
        await tick(1000);
      }
      expect([game.phase, textOf(game, 'title')]).to.eql(['lost', 'Computer wins!']);
    });
  });
});
