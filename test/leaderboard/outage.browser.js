// A shared board against a server that answers as each test tells it to. test/e2e/scores.e2e.js has the real one.
import { entries, loseWith, page, rename, save, stubSharing } from '../support/leaderboard.js';
import { lose } from '../support/players.js';
import {
  activate,
  expect,
  fakeClock,
  part,
  parts,
  sinon,
  sleep,
  textOf,
  tick,
  until,
  warnings,
} from '../support/page.js';

const json = (body, status = 200) => new Response(JSON.stringify(body), { status });
const html = (status) => () => new Response('<h1>Sign in</h1>', { status });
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
  /** Only requests of this method meet the fault. */
  const failing = (method, fault) => (url, request) => (request.method === method ? fault : working)(url, request);
  const open = (attributes = '') => page('clicky-deck', attributes, `src="/api-${server}/"`);

  beforeEach(() => {
    fakeClock();
    server++;
    taken = [];
    answer = working;
    requests = sinon.stub(window, 'fetch').callsFake(async (...request) => answer(...request));
  });

  // A board goes on sending after it has left the page, and the stub must outlast that.
  afterEach(() => until(async () => !(await navigator.locks.query()).held.length));

  for (const [name, fault] of Object.entries({
    'is down': down,
    'is too busy': () => json({ code: 'too-many', message: 'Wait.' }, 429),
    fails: () => json({}, 503),
    "is a hotel's sign-in page": html(200),
    'is behind a proxy that calls the request bad': html(400),
    'fails with something like a receipt': () => json({ id: 'trace', score: 0, rank: 0, entries: [] }, 500),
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

  for (const [name, fault] of Object.entries({
    'no answer': down,
    'a sign-in page': html(200),
    'an empty page': () => new Response(''),
    "a portal's JSON": () => json({ captive: true }),
    'a route that is not there': () => json({ code: 'not-found', message: 'No route.' }, 404),
    'word that it is not the owner': () => json({ code: 'wrong-token' }, 403),
  })) {
    it(`keeps an entry whose removal gets ${name}`, async () => {
      const { game, board } = await open();
      await loseWith(game, 2);
      await save(board, 'Ada');
      await status(board, 'Saved.');
      answer = failing('DELETE', fault);
      await activate(part(board, 'remove'));
      await status(board, 'Ada could not be removed');
      expect([entries(board), parts(board, 'remove').length]).to.eql([['Ada 2'], 1]);
    });
  }

  it('believes a removal that another back end answers with 200, once the board bears it out', async () => {
    const { game, board } = await open();
    await loseWith(game, 2);
    await save(board, 'Ada');
    await status(board, 'Saved.');
    answer = failing('DELETE', () => json({ removed: taken.splice(0).length }));
    await activate(part(board, 'remove'));
    await status(board, 'Removed Ada.');
    expect(entries(board)).to.eql([]);
  });

  it('renames and removes a score that waits, and sends only what is left', async () => {
    answer = down;
    const { game, board } = await open();
    for (const name of ['Adda', 'Oops']) {
      await loseWith(game, 2);
      await save(board, name);
      await status(board, 'will be sent later');
    }
    await rename(board, 'Adda', 'Ada');
    await activate(parts(board, 'remove').find(({ ariaLabel }) => ariaLabel === 'Remove Oops'));
    await status(board, 'will be sent later');
    expect(entries(board)).to.eql(['Ada 2']);
    answer = working;
    await activate(part(board, 'retry'));
    await until(() => textOf(board, 'own') === '1 Ada 2');
    expect(taken.map(({ name }) => name)).to.eql(['Ada']);
    expect(Object.keys(localStorage).join()).not.to.match(/unsent|withdrawn/);
  });

  it('takes back a score that may lie further down than a board can be read', async () => {
    const crowd = Array.from({ length: 1000 }, (_, id) => ({ id, name: 'Ace', score: 4 }));
    answer = down;
    const { game, board } = await open();
    await loseWith(game, 2);
    await save(board, 'Ada');
    await status(board, 'will be sent later');
    answer = (url, request) => {
      if (request.method === 'DELETE') return taken.pop() && new Response(null, { status: 204 });
      return request.method ? working(url, request) : json({ entries: url.includes('=1000') ? crowd : [] });
    };
    await activate(part(board, 'remove'));
    await until(() => requests.args.some(([url, { method }]) => method === 'DELETE' && url.endsWith('/id')));
    expect(taken).to.eql([]);
  });

  it('keeps the old name if the server refuses the new', async () => {
    const { game, board } = await open();
    await loseWith(game, 2);
    await save(board, 'Ada');
    await status(board, 'Saved.');
    answer = (url, request) => {
      if (request.method === 'DELETE') return taken.pop() && new Response(null, { status: 204 });
      return request.body?.includes('Rude') ? json({ code: 'bad-name' }, 400) : working(url, request);
    };
    await rename(board, 'Ada', 'Rude');
    await status(board, 'did not accept');
    expect([entries(board), taken.map(({ name }) => name)]).to.eql([['Ada 2'], ['Ada']]);
  });

  /** Leaves a score waiting, and opens the board of other rules while the server answers as given. */
  async function moveOn(next) {
    answer = down;
    const { game, board } = await open();
    await loseWith(game, 2);
    await save(board, 'Ada');
    await status(board, 'will be sent later');
    game.parentNode.remove();
    requests.resetHistory();
    answer = (url, request) => (request.method ? next(url, request) : json({ entries: [], total: 0 }));
    const other = await open('deck="food"');
    await until(() => requests.args.some(([, { method }]) => method));
    await navigator.locks.request(`playtag:${location.origin}/api-${server}`, () => {});
    await until(() => textOf(other.board, 'frame').includes('No scores'));
    return other;
  }

  it("sends another page's score without a word", async () => {
    const { board } = await moveOn(working);
    expect([taken.length, textOf(board, 'status')]).to.eql([1, '']);
  });

  it("leaves the refusal of another page's score for that page to tell", async () => {
    const { game, board } = await moveOn(() => json({ message: 'No.' }, 422));
    expect(textOf(board, 'status')).to.equal('');
    game.parentNode.remove();
    await status((await open()).board, 'did not accept');
  });

  it('sends the rest while a proxy turns one score away', async () => {
    const { game, board } = await open();
    answer = (url, request) => (request.body?.includes('Big') ? html(413) : working)(url, request);
    for (const name of ['Big', 'Ada', 'Ben']) {
      await loseWith(game, 2);
      await save(board, name);
    }
    await until(() => taken.length === 2);
    await status(board, 'will be sent later');
  });

  it('does not say "No scores yet" while a Strict score waits', async () => {
    answer = failing('POST', down);
    const strict = () => page('simon-board', 'lives="3"', `src="/api-${server}/"`);
    const first = await strict();
    await activate(part(first.game, 'strict'));
    await lose(first.game);
    await save(first.board, 'Ada');
    await status(first.board, 'will be sent later');
    first.game.parentNode.remove();
    const { board } = await strict();
    await status(board, 'will be sent later');
    await until(() => !textOf(board, 'frame').includes('Loading'));
    expect(textOf(board, 'frame')).not.to.include('No scores');
  });

  it('tells a challenger to save, and sends nothing until then', async () => {
    stubSharing();
    const { game, board } = await open();
    await loseWith(game, 2);
    const reminder = 'Save your score, so that your friends see it on the leaderboard.';
    expect(textOf(board, 'hint')).to.equal(reminder);
    await activate(part(board, 'share'));
    await status(board, `Link copied. ${reminder}`);
    expect(taken).to.eql([]);
    await save(board, 'Ada');
    await status(board, 'Saved.');
    expect(textOf(board, 'frame')).not.to.include(reminder);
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
