// What a friend sees and does inside the game, and how a challenge joins the board.
import { decodeChallenge } from '../../lib/leaderboard/challenge/challenge.js';
import {
  challengeFrom,
  entries,
  fill,
  loseWith,
  open,
  page,
  rename,
  save,
  stubSharing,
} from '../support/leaderboard.js';
import {
  activate,
  click,
  expect,
  fakeClock,
  focused,
  key,
  mount,
  part,
  parts,
  rendered,
  said,
  RANKED_TAGS,
  textOf,
  tick,
  until,
} from '../support/page.js';
import { lose, makeMove, pressNewCards, shortGame, win } from '../support/players.js';

const scoring = async (name, score) =>
  (await challengeFrom('clicky-deck', '', name, (game) => loseWith(game, score))).url;
const screenButton = (game, name) => part(game, 'dialog').querySelector(`[part=${name}]`);

async function loseStrictly(game) {
  await activate(part(game, 'strict'));
  await lose(game);
}

describe('A challenge', () => {
  beforeEach(() => {
    fakeClock();
    stubSharing();
  });

  it("starts the friend's clock at their first move, as the challenger's did", async () => {
    const { url } = await challengeFrom('match-board', '', 'Zoë');
    const { game } = await open(url, 'match-board');
    await until(() => part(game, 'challenge-note'));
    await activate(screenButton(game, 'start'));
    await tick(2000);
    await makeMove(game);
    expect(game.record.moves[0][0]).to.equal(0);
  });

  for (const tag of RANKED_TAGS) {
    it(`is put, judged and saved inside <${tag}>`, async () => {
      const { url, score } = await challengeFrom(tag, '', '<b>Zoë</b>');
      const { game, board } = await open(url, tag);
      await until(() => part(game, 'challenge-note'));
      expect(textOf(game, 'challenge-note')).to.equal(`<b>Zoë</b> scored ${score}. Can you beat that?`);
      expect(screenButton(game, 'start')).to.be.an.instanceOf(HTMLButtonElement);
      // Started by script, as the challenger's game was, so that the two clocks agree.
      await win(game);
      expect([textOf(game, 'title'), textOf(game, 'challenge-note')]).to.eql([
        'It’s a tie!',
        `<b>Zoë</b> scored ${score}.`,
      ]);
      fill(part(game, 'challenge-name'), 'Ben');
      await activate(part(game, 'challenge-save'));
      expect([entries(board), textOf(game, 'challenge-status'), part(game, 'challenge-save')]).to.eql([
        [`Ben ${score}`],
        'Saved.',
        undefined,
      ]);
    });
  }

  it('shows and speaks each verdict, and asks no more once it is beaten', async () => {
    const { game, board } = await open(await scoring('Ada', 2));
    for (const [score, verdict, after] of [
      [1, 'Not this time', 'Ada scored 2. Can you beat that?'],
      [2, 'It’s a tie!', 'Ada scored 2. Can you beat that?'],
      [3, 'You beat the challenge!', 'Ada scored 2.'],
    ]) {
      await loseWith(game, score);
      expect([textOf(game, 'title'), textOf(board, 'status')]).to.eql([verdict, verdict]);
      expect(said(game)).to.include(verdict);
      expect(textOf(board, 'challenge') + textOf(game, 'dialog')).not.to.include('Can you');
      game.reset();
      await rendered();
      expect([textOf(game, 'challenge-note'), textOf(board, 'status')]).to.eql([after, '']);
    }
  });

  it('leaves the game as it was once it is dismissed, or its board has gone', async () => {
    const url = await scoring('Ada', 2);
    for (const leave of [(board) => activate(part(board, 'dismiss')), (board) => board.remove()]) {
      const { game, board } = await open(url);
      await leave(board);
      await rendered();
      expect(part(game, 'dialog')).to.equal(undefined);
      await loseWith(game, 1);
      expect(part(game, 'dialog')).to.equal(undefined);
      game.parentNode.remove();
    }
  });

  it('takes no stray tap for Save, and tells of a better game that is not saved', async () => {
    const { game, board } = await open(await scoring('Ada', 2));
    await loseWith(game, 3);
    fill(part(game, 'challenge-name'), 'Ben');
    await loseWith(game, 1);
    await click(part(game, 'challenge-save'));
    expect(entries(board)).to.eql([]);
    await tick(700);
    await click(part(game, 'challenge-save'));
    expect([entries(board), textOf(game, 'challenge-status')]).to.eql([
      ['Ben 1'],
      'Saved. An earlier score of 3 is not saved yet.',
    ]);
  });

  it('holds Simon to Strict and says so, waits for a name with a digit, and starts no game at Enter', async () => {
    const { url, record } = await challengeFrom('simon-board', 'lives="3"', 'Ada', loseStrictly);
    const { game, board } = await open(url, 'simon-board', 'lives="3"');
    game.noRestart = false;
    expect([textOf(game, 'challenge-variant'), textOf(board, 'title')]).to.eql([
      '“Strict” starts with only one life.',
      'Leaderboard (Strict)',
    ]);
    for (const start of [() => screenButton(game, 'start'), () => part(game, 'start'), () => part(game, 'strict')]) {
      await activate(start());
      expect([game.record.options, game.record.seed]).to.eql([record.options, record.seed]);
    }
    await lose(game);
    await tick(60_000);
    await activate(part(game, 'challenge-save'));
    expect([textOf(game, 'challenge-status'), focused(game) === part(game, 'challenge-name')]).to.eql([
      'Type a name to save your score.',
      true,
    ]);
    for (const name of ['B', '2', 'Enter']) await key(name);
    expect([entries(board), game.phase, focused(game) === part(game, 'again')]).to.eql([['B2 0'], 'lost', true]);
    await activate(part(game, 'again'));
    expect(game.record.options).to.eql(record.options);
    await activate(part(board, 'dismiss'));
    game.start();
    expect(game.record.options.lives).to.equal(3);
  });

  it('holds Simon to its ordinary rules too', async () => {
    const { url, record } = await challengeFrom('simon-board', 'lives="3"');
    const { game } = await open(url, 'simon-board', 'lives="3"');
    expect(part(game, 'challenge-variant')).to.equal(undefined);
    game.start();
    await activate(part(game, 'strict'));
    expect(game.record.options).to.eql(record.options);
  });

  it('that does not open is apologised for on the start or pause screen, until the friend plays on', async () => {
    const url = await scoring('Ada', 2);
    const { game: earlier } = await page('clicky-deck', 'save-progress');
    await makeMove(earlier);
    earlier.parentNode.remove();
    await rendered();
    for (const [link, attributes, words, button] of [
      [url.slice(0, -9), 'save-progress', 'cut off', 'resume'],
      [url.slice(0, -9), '', 'cut off', 'start'],
      [url, 'deck="food"', 'another deck', 'start'],
    ]) {
      const { game } = await open(link, 'clicky-deck', attributes);
      await until(() => part(game, 'challenge-note'));
      expect(textOf(game, 'challenge-note')).to.include(words);
      await activate(screenButton(game, button));
      game.reset();
      await rendered();
      expect(part(game, 'dialog')).to.equal(undefined);
      game.parentNode.remove();
    }
  });

  it("comes back with its own result after a reload, not with the player's other game", async () => {
    const url = await scoring('Ada', 2);
    const play = async (opening) => {
      const { game } = await opening;
      await win(game);
      game.parentNode.remove();
      await rendered();
      return game.record;
    };
    await play(page('clicky-deck', 'save-progress'));
    const { seed } = await play(open(url, 'clicky-deck', 'save-progress'));
    const { game, board } = await open(url, 'clicky-deck', 'save-progress');
    expect([textOf(game, 'title'), Boolean(part(game, 'challenge-save'))]).to.eql(['You beat the challenge!', true]);
    await activate(part(board, 'share'));
    await until(() => part(board, 'link'));
    expect((await decodeChallenge(part(board, 'link').value.split('playtag=')[1])).record.seed).to.equal(seed);
    game.parentNode.remove();

    const ended = (await open(url.slice(0, -9), 'clicky-deck', 'save-progress')).game;
    await until(() => part(ended, 'challenge-note'));
    expect(ended.phase).to.equal('won');
  });

  it('that names no game holds up only the first of several', async () => {
    history.replaceState(null, '', (await scoring('Ada', 2)).slice(0, -9));
    const markup = (id) => `${shortGame('clicky-deck', `id="${id}"`)}<game-leaderboard for="${id}"></game-leaderboard>`;
    const [one, , other, board] = (await mount(markup('one') + markup('other'))).parentNode.children;
    await until(() => part(one, 'challenge-note') && textOf(board, 'status'));
    await pressNewCards(other, 1);
    expect([part(other, 'dialog'), other.phase]).to.eql([undefined, 'playing']);
  });

  it("never takes the place of a namesake's score, whichever came first", async () => {
    const urls = [await scoring('Sam', 2), await scoring('sam', 3)];
    let board, game;
    for (const [index, url] of urls.entries()) {
      game?.parentNode.remove();
      ({ game, board } = await open(url));
      await activate(part(board, 'add'));
      if (index) break;
      await loseWith(game, 1);
      await save(board, 'Sam');
    }
    expect(entries(board)).to.eql(['sam (A friend) 3', 'Sam (A friend) 2', 'Sam 1']);
    await win(game);
    await save(board, 'Sam');
    await rename(board, 'sam (A friend)', 'Samira');
    await activate(parts(board, 'remove')[2]);
    expect(entries(board)).to.eql(['Sam 4', 'Samira 3']);
    await activate(part(board, 'undo'));
    expect(entries(board)).to.eql(['Sam 4', 'Samira 3', 'Sam (A friend) 2']);
  });
});
