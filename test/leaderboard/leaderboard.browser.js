import {
  activate,
  click,
  expect,
  fakeClock,
  focused,
  key,
  input,
  over,
  part,
  parts,
  rendered,
  sinon,
  RANKED_TAGS,
  textOf,
  tick,
  until,
} from '../support/page.js';
import { challengeFrom, entries, loseWith, open, page, save, stubSharing } from '../support/leaderboard.js';
import { cardName, lose, makeMove, win } from '../support/players.js';

function leftOf(node, word) {
  const range = new Range();
  range.setStart(node, node.data.indexOf(word));
  range.setEnd(node, node.data.indexOf(word) + word.length);
  return range.getBoundingClientRect().left;
}

describe('<game-leaderboard>', () => {
  let copy;
  beforeEach(() => {
    fakeClock();
    copy = stubSharing();
  });

  it('saves nothing until the player chooses to, by keyboard, and keeps focus', async () => {
    const { game, board } = await page();
    await win(game);
    await click(part(board, 'save'));
    expect([
      Object.keys(localStorage).filter((name) => name.includes('board:')),
      focused(board) === part(board, 'name'),
      textOf(board, 'status'),
    ]).to.eql([[], true, 'Type a name to save your score.']);
    for (const name of ['A', 'l', 'Enter']) await key(name);
    expect([entries(board), textOf(board, 'status'), document.activeElement === board]).to.eql([
      ['Al 4'],
      'Saved.',
      true,
    ]);
  });

  it("keeps each name's best, ranks, limits, shows names as text and removes", async () => {
    const { game, board } = await page('clicky-deck', '', 'limit="2"');
    for (const [play, name] of [
      [lose, '<img src=x>'],
      [lose, 'Ada'],
      [win, ' ada '],
      [lose, 'ADA'],
      [lose, 'Late'],
    ]) {
      await play(game);
      await tick(1);
      await save(board, name);
    }
    expect([entries(board), board.shadowRoot.querySelector('img')]).to.eql([
      ['ada 4', '<img src=x> 1', 'Late 1'],
      null,
    ]);
    expect([textOf(board, 'status'), textOf(board, 'own')]).to.eql(['Saved, in place 3 of 3.', '3 Late 1']);
    await activate(part(board, 'remove'));
    expect(entries(board)).to.eql(['<img src=x> 1', 'Late 1']);
  });

  it('has a board for each rule, deck and seed attribute, and for each day', async () => {
    const { game, board } = await page('clicky-deck', 'seed="daily"');
    await win(game);
    await save(board, 'Ada');
    for (const [name, value] of [
      ['cardCount', 5],
      ['deck', 'food'],
      ['seed', 'other'],
      ['seed', null],
    ]) {
      const usual = game[name];
      game[name] = value;
      await rendered();
      game.reset();
      await rendered();
      expect(entries(board), name).to.eql([]);
      game[name] = usual;
      await rendered();
      expect(entries(board), name).to.eql(['Ada 4']);
    }
    game.parentNode.remove();
    await tick(86_400_000);
    expect(entries((await page('clicky-deck', 'seed="daily"')).board)).to.eql([]);
  });

  it('says so when storage is full, and honours no-storage', async () => {
    for (const attribute of ['no-storage', '']) {
      const { game, board } = await page('clicky-deck', attribute);
      if (!attribute) sinon.stub(Storage.prototype, 'setItem').throws();
      for (const play of [win, win, lose]) {
        await play(game);
        await save(board, 'Ada');
        expect([entries(board), localStorage.length]).to.eql([['Ada 4'], 0]);
        expect(textOf(board, 'status')).to.include('not storing');
      }
      game.parentNode.remove();
    }
  });

  for (const tag of RANKED_TAGS) {
    it(`shares a link that shows the score to beat and deals the same <${tag}>`, async () => {
      const { url, score, record } = await challengeFrom(tag);
      expect(copy.args).to.eql([[`I scored ${score}. Can you beat that? ${url}`]]);
      const { game, board } = await open(`${url}.`, tag);
      expect(textOf(board, 'challenge')).to.include(`<b>Zoë</b> scored ${score}.`);
      expect(entries(board)).to.eql([]);
      await activate(part(board, 'add'));
      expect(entries(board)).to.eql([`<b>Zoë</b> ${score}`]);
      await win(game);
      expect([game.record.seed, game.hasAttribute('seed')]).to.eql([record.seed, false]);
      await activate(part(board, 'dismiss'));
      game.start();
      expect(game.record.seed).not.to.equal(record.seed);
    });
  }

  const doubleClick = (button) => input(over(button), ['pointerDown'], ['pointerUp'], ['pointerDown'], ['pointerUp']);

  it('removes one entry at a double click, names it, and undoes that', async () => {
    const { game, board } = await page();
    for (const name of ['Ada', 'Ben', 'Cy']) {
      await win(game);
      await tick(1);
      await save(board, name);
    }
    await doubleClick(part(board, 'remove'));
    expect([entries(board), textOf(board, 'status')]).to.eql([['Ben 4', 'Cy 4'], 'Removed Ada.']);
    await activate(part(board, 'undo'));
    expect([entries(board), part(board, 'undo')]).to.eql([['Ada 4', 'Ben 4', 'Cy 4'], undefined]);
    board.noRemove = true;
    await rendered();
    expect(parts(board, 'remove')).to.eql([]);
  });

  it('gives two friends with no name a row each, and one friend one', async () => {
    const urls = [(await challengeFrom('clicky-deck', '', '')).url, (await challengeFrom('clicky-deck', '', '')).url];
    const counts = [];
    for (const url of [...urls, urls[0]]) {
      const { game, board } = await open(url);
      await activate(part(board, 'add'));
      counts.push(entries(board).filter((entry) => /^A friend \(\w{4}\) 4$/.test(entry)).length);
      game.parentNode.remove();
    }
    expect(counts).to.eql([1, 2, 2]);
  });

  it('saves the game that was just played, and goes on offering a better one before it', async () => {
    const { game, board } = await page('clicky-deck', 'card-count="12"');
    for (const score of [9, 3, 1]) await loseWith(game, score);
    const results = parts(board, 'result').map((button) => [
      button.innerText.trim().split(/\s+/).join(' '),
      button.ariaPressed,
    ]);
    expect(results).to.eql([
      ['Earlier game 9', 'false'],
      ['Last game 1', 'true'],
    ]);
    await save(board, 'Ben');
    expect([entries(board), part(board, 'save'), textOf(board, 'hint')]).to.eql([
      ['Ben 1'],
      undefined,
      'An earlier score of 9 is not saved yet.',
    ]);
    await activate(part(board, 'result'));
    await save(board, 'Ada');
    expect([entries(board), part(board, 'save'), part(board, 'hint')]).to.eql([
      ['Ada 9', 'Ben 1'],
      undefined,
      undefined,
    ]);
  });

  it('still offers the last game when an earlier one is saved first', async () => {
    const { game, board } = await page();
    for (const score of [3, 1]) await loseWith(game, score);
    for (const [index, name] of ['Ada', 'Ben'].entries()) {
      await activate(parts(board, 'result')[index]);
      await save(board, name);
    }
    expect(entries(board)).to.eql(['Ada 3', 'Ben 1']);
  });

  it('keeps an unsaved score for each way of playing', async () => {
    const { game, board } = await page('simon-board', 'lives="3"');
    await win(game);
    await activate(part(game, 'strict'));
    await lose(game);
    await lose(game);
    expect(parts(board, 'result').map(({ innerText }) => innerText.trim().split(/\s+/).join(' '))).to.eql([
      'Earlier game 2',
      'Earlier game (Strict) 0',
      'Last game 0',
    ]);
  });

  it('does not ask for a game while a score waits to be saved', async () => {
    const { game, board } = await page();
    expect(textOf(board, 'frame')).to.include('No scores yet');
    await win(game);
    expect(textOf(board, 'frame')).not.to.include('No scores yet');
  });

  it('says "Saved." only on the board that the score went to', async () => {
    const { game, board } = await page('simon-board', 'lives="3"');
    await activate(part(game, 'strict'));
    await lose(game);
    await save(board, 'Ada');
    const told = [];
    for (const variant of parts(board, 'variant')) {
      await activate(variant);
      told.push(textOf(board, 'status'));
    }
    expect(told).to.eql(['', 'Saved.']);
  });

  it("finds a Strict score's board after a reload", async () => {
    const first = await page('simon-board', 'lives="3"');
    expect(parts(first.board, 'variant')).to.eql([]);
    await activate(part(first.game, 'strict'));
    await lose(first.game);
    await save(first.board, 'Ada');
    first.game.parentNode.remove();
    const { board } = await page('simon-board', 'lives="3"');
    expect(parts(board, 'variant').map(({ textContent }) => textContent.trim())).to.eql(['Standard', 'Strict']);
    await activate(parts(board, 'variant')[1]);
    expect([textOf(board, 'title'), entries(board)]).to.eql(['Leaderboard (Strict)', ['Ada 0']]);
  });

  it('keeps the sentence in order around a name in another script', async () => {
    const { board } = await open((await challengeFrom('clicky-deck', '', 'سارة')).url);
    const name = part(board, 'challenge').querySelector('bdi');
    const lefts = [...name.parentNode.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.includes('scored'))
      .flatMap((node) => ['scored', '4', 'Can'].map((word) => leftOf(node, word)));
    const all = [name.getBoundingClientRect().left, ...lefts];
    expect([all.length, all]).to.eql([4, all.toSorted((one, other) => one - other)]);
  });

  it('prefers Web Share to the clipboard', async () => {
    const share = sinon.stub().resolves();
    Object.defineProperty(navigator, 'share', { value: share, configurable: true });
    const { url } = await challengeFrom('clicky-deck');
    expect([share.args, copy.callCount]).to.eql([[[{ text: 'I scored 4. Can you beat that?', url }]], 0]);
  });

  it("opens yesterday's daily challenge with yesterday's deal", async () => {
    const { url, record } = await challengeFrom('clicky-deck', 'seed="daily"');
    await tick(86_400_000);
    const { game, board } = await open(url, 'clicky-deck', 'seed="daily"');
    game.start();
    expect([game.record.seed, textOf(board, 'title')]).to.eql([record.seed, `Leaderboard ${record.seed}`]);
    await win(game);
    await activate(part(board, 'dismiss'));
    expect(textOf(board, 'title')).to.equal(`Leaderboard ${new Date().toLocaleDateString('sv')}`);
    await save(board, 'Ada');
    expect([textOf(board, 'title'), entries(board)]).to.eql([`Leaderboard ${record.seed}`, ['Ada 4']]);
  });

  it("saves a challenge beside the player's own game, which is back once it is dismissed", async () => {
    const { url, record } = await challengeFrom('clicky-deck');
    const { game: own } = await page('clicky-deck', 'save-progress');
    await makeMove(own);
    const ownRecord = own.record;
    own.parentNode.remove();
    await rendered();

    const first = await open(url, 'clicky-deck', 'save-progress');
    await makeMove(first.game);
    first.game.parentNode.remove();
    await rendered();
    const { game, board } = await open(url, 'clicky-deck', 'save-progress');
    expect([game.phase, game.record.seed, game.score]).to.eql(['paused', record.seed, 1]);
    await activate(part(board, 'dismiss'));
    expect([game.phase, game.record, location.hash]).to.eql(['paused', ownRecord, '']);
  });

  it('leaves a game in error there when its challenge is dismissed, and deals its own once it can', async () => {
    const { url, record } = await challengeFrom('clicky-deck');
    const { game, board } = await open(url, 'clicky-deck');
    game.cards = [];
    await rendered();
    await activate(part(board, 'dismiss'));
    expect([game.phase, game.error.code]).to.eql(['error', 'deck-invalid']);
    game.cards = null;
    game.start();
    expect(game.record.seed).not.to.equal(record.seed);
  });

  it('takes up a refused link when its deck arrives', async () => {
    const { url, record } = await challengeFrom('clicky-deck', 'deck="food"');
    const { game, board } = await open(url, 'clicky-deck');
    game.deck = 'food';
    await until(() => part(board, 'challenge'));
    game.start();
    expect([game.record.seed, textOf(board, 'status')]).to.eql([record.seed, '']);
  });

  it("withdraws a link that has an old name, and shows a score on all of a game's boards", async () => {
    const { game, board } = await page();
    const twin = board.parentNode.appendChild(board.cloneNode());
    await win(game);
    await activate(part(board, 'share'));
    await until(() => part(board, 'link'));
    await save(board, 'Ada');
    expect([part(board, 'link'), entries(twin)]).to.eql([undefined, ['Ada 4']]);
  });

  it('politely refuses a link that is cut off, altered, or for other rules, and stays playable', async () => {
    const { url } = await challengeFrom('clicky-deck');
    const altered = url.slice(0, -20) + (url.at(-20) === 'A' ? 'B' : 'A') + url.slice(-19);
    const cases = [
      [url.slice(0, -9), '', /cut off/],
      [altered, '', /changed/],
      [url, 'card-count="5"', /other rules/],
      [url, 'deck="food"', /another deck/],
      [url, 'seed="fixed"', /other rules/],
    ];
    for (const [link, attributes, message] of cases) {
      const { game, board } = await open(link, 'clicky-deck', attributes);
      expect(textOf(board, 'status')).to.match(message);
      await win(game);
      expect([game.phase, part(board, 'challenge'), parts(game, 'card').map(cardName).length > 3]).to.eql([
        'won',
        undefined,
        true,
      ]);
      game.parentNode.remove();
    }
  });
});
