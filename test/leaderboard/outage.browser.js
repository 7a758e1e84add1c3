// A shared board against a server that answers as each test tells it to. test/e2e/scores.e2e.js has the real one.
import { entries, loseWith, page, save } from '../support/leaderboard.js';
import { activate, expect, fakeClock, part, sinon, sleep, textOf, tick, until, warnings } from '../support/page.js';

const json = (body, status = 200) => new Response(JSON.stringify(body), { status });
const down = () => Promise.reject(new TypeError('Failed to fetch'));
const silent = (_, { signal }) => new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));
const status = (board, words) => until(() => textOf(board, 'status').includes(words));

describe('<game-leaderboard src>, when the server misbehaves', () => {
  let answer, taken, requests;
  // Each test has its own address: the last one's board may still wait for its turn to send, and would take this one's score.
  let server = 0;
  const working = (_, { method, body }) => {
    if (method === 'POST')
      taken.push({ id: 'id', score: JSON.parse(body).record.moves.length - 1, ...JSON.parse(body) });
    return json(method ? { ...taken.at(-1), rank: 1, total: 1 } : { entries: taken, total: taken.length });
  };
  const open = (attributes = '') => page('clicky-deck', attributes, `src="/api-${server}/"`);

  beforeEach(() => {
    fakeClock();
    server++;
    taken = [];
    answer = working;
    requests = sinon.stub(window, 'fetch').callsFake(async (...request) => answer(...request));
  });

  for (const [name, fault] of Object.entries({
    'is down': down,
    'is too busy': () => json({ code: 'too-many', message: 'Wait.' }, 429),
    fails: () => json({}, 503),
    "is a hotel's sign-in page": () => new Response('<h1>Sign in</h1>'),
  })) {
    it(`keeps the best score while it ${name}, and sends it once`, async () => {
      answer = fault;
      const { game, board } = await open();
      await status(board, 'cannot be reached just now');
      expect(board.shadowRoot.textContent).not.to.include('No scores');
      for (const score of [3, 1]) {
        await loseWith(game, score);
        await save(board, 'Ada');
        await status(board, 'will be sent later');
      }
      expect(entries(board)).to.eql(['Ada 3']);
      answer = working;
      await tick(30_000);
      await until(() => textOf(board, 'own') === '1 Ada 3' && textOf(board, 'status') === 'Saved.');
      await tick(600_000);
      expect([taken.length, warnings.length]).to.eql([1, 1]);
    });
  }

  it('gives up on a silent server after eight seconds, and says so if the score cannot be kept', async () => {
    answer = silent;
    const { game, board } = await open('no-storage');
    expect(board.shadowRoot.textContent).to.include('Loading the scores');
    await loseWith(game, 2);
    await save(board, 'Ada');
    await until(() => requests.args.some(([, { method }]) => method));
    expect(textOf(board, 'status')).to.equal('Sending your score…');
    await tick(8000);
    await status(board, 'Keep this page open');
    answer = working;
    await activate(part(board, 'retry'));
    await status(board, 'Saved.');
    expect([taken.length, localStorage.length]).to.eql([1, 0]);
  });

  it('offers a refused score again, and tells the author why', async () => {
    const { game, board } = await open();
    await loseWith(game, 2);
    answer = (...request) => (request[1].method ? json({ message: 'Unknown game.' }, 422) : working(...request));
    await save(board, 'Ada');
    await until(() => part(board, 'save') && textOf(board, 'status').includes('did not accept'));
    expect([entries(board), warnings.join()]).to.eql([
      [],
      '<game-leaderboard>: The score server refused a score. Unknown game.',
    ]);
  });

  it('keeps an entry that it could not remove', async () => {
    const { game, board } = await open();
    await loseWith(game, 2);
    await save(board, 'Ada');
    await until(() => part(board, 'remove'));
    answer = down;
    await activate(part(board, 'remove'));
    await status(board, 'Ada could not be removed');
    expect(entries(board)).to.eql(['Ada 2']);
  });

  it('asks once while all is well, and no more once it has left the page', async () => {
    const { game, board } = await open();
    await until(() => board.shadowRoot.textContent.includes('No scores'));
    await tick(600_000);
    expect(requests.args.map(([url]) => new URL(url).pathname.replace(/clicky.*/, ''))).to.eql([
      `/api-${server}/boards/`,
    ]);
    answer = down;
    await loseWith(game, 1);
    await status(board, 'cannot be reached');
    board.remove();
    await tick(600_000);
    await sleep(20);
    expect(requests.callCount).to.equal(2);
  });
});
