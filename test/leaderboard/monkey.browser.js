// Random use of a leaderboard and a report, while the page rearranges them and their game.
import fc from 'fast-check';
import { entries, save, typeName } from '../support/leaderboard.js';
import {
  activate,
  eventsOf,
  expect,
  fakeClock,
  loaded,
  mount,
  part,
  rendered,
  setHidden,
  sinon,
  RANKED_TAGS,
  tick,
} from '../support/page.js';
import { makeMove, shortGame, win } from '../support/players.js';

const NAMES = ['Ada', 'ada ', '', '<b>x</b>', 'مريم', '=1+1', '__proto__'];
const pick = (list, number) => list[number % list.length];

function pressAny(element, number) {
  const buttons = [...(element.shadowRoot?.querySelectorAll('button') ?? [])];
  return buttons.length && activate(pick(buttons, number));
}

/** Plays from a new game, if there is one to be seen. */
const playing =
  (play) =>
  async ({ game }) => {
    if (document.hidden) return;
    game.reset();
    await tick(1000);
    await play(game);
  };

/** Each takes the page's elements and two random numbers. */
const ACTIONS = [
  ...Array(4).fill(playing(win)),
  playing(makeMove),
  ...Array(8).fill(({ board }, n) => pressAny(board, n)),
  ...Array(3).fill(({ board }, n) => part(board, 'name') && typeName(board, pick(NAMES, n))),
  ({ report }, n) => pressAny(report, n),
  ({ game }, n) => game[pick(['start', 'pause', 'resume', 'reset'], n)](),
  ({ game }, n) => Object.assign(game, pick([{ seed: 'a' }, { seed: 'daily' }, { seed: null }, { theme: 'retro' }], n)),
  ({ board }, n) =>
    Object.assign(
      board,
      pick([{ limit: 1 }, { limit: null }, { noRemove: true }, { for: 'none' }, { for: 'game' }], n),
    ),
  ({ report }, n) => Object.assign(report, pick([{ passGrade: 50 }, { download: false }, { download: true }], n)),
  ({ game, board, report }, n, m) => game.parentNode[m % 2 ? 'append' : 'prepend'](pick([game, board, report], n)),
  ({ board }) => board.remove(),
  ({ game, board }) => game.after(board),
  ({ board }, n) => {
    const link = part(board, 'link')?.value;
    if (link) location.hash = new URL(link).hash.slice(0, n % 3 ? undefined : -5);
  },
  (_, n) => (platform.refusing = n % 3 === 0),
  (_, n) => setHidden(n % 4 === 0),
  (_, n) => tick(n % 20_000),
];

const platform = { values: {}, refusing: false };
window.API = {
  LMSInitialize: () => 'true',
  LMSFinish: () => 'true',
  LMSGetValue: (name) => platform.values[name] ?? '',
  LMSSetValue: (name, value) =>
    String(!platform.refusing && Boolean(Object.assign(platform.values, { [name]: value }))),
  LMSCommit: () => String(!platform.refusing),
};

// Not for each test: a download can begin after its test, and Firefox's panel for it takes the focus from all later ones.
HTMLAnchorElement.prototype.click = () => {};

describe('Random use of a leaderboard and a report', () => {
  beforeEach(() => {
    fakeClock();
    sinon.stub(navigator.clipboard, 'writeText').resolves();
  });
  afterEach(() => setHidden(false));

  for (const tag of RANKED_TAGS) {
    it(`beside <${tag}>: no exception, a board in order, a statement for each end, and the best grade kept`, async () => {
      let rowsSeen = 0;
      const steps = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(), fc.nat()), {
        minLength: 40,
        maxLength: 60,
      });
      const monkey = fc.asyncProperty(steps, async (list) => {
        localStorage.clear();
        Object.assign(platform, { values: {}, refusing: false });
        const game = await mount(
          `${shortGame(tag, 'id="game" muted seed="a"')}<game-leaderboard for="game"></game-leaderboard>
          <game-report for="game" scorm download></game-report>`,
        );
        const [, board, report] = game.parentNode.children;
        const statements = sinon.spy();
        report.addEventListener('game-statement', statements);
        for (const [act, n, m] of list) {
          await act({ game, board, report }, n, m);
          await rendered();
          await loaded(game);
          const scores = entries(board).map((entry) => Number(entry.split(' ').at(-1)));
          expect(scores).to.eql(scores.toSorted((one, other) => other - one));
          expect(board.shadowRoot.querySelector('.who b')).to.equal(null);
          rowsSeen += scores.length;
        }

        platform.refusing = false;
        await setHidden(false);
        game.after(Object.assign(board, { for: 'game' }));
        await playing(win)({ game });
        await save(board, 'Last');
        expect(entries(board)).to.include(`Last ${game.score}`);
        const grades = eventsOf(game, 'game-end').map(({ grade }) => grade);
        expect([statements.callCount, Number(platform.values['cmi.core.score.raw'])]).to.eql([
          grades.length,
          Math.max(...grades),
        ]);
        game.parentNode.remove();
        history.replaceState(null, '', location.pathname + location.search);
      });
      await fc.assert(monkey, { seed: 17, numRuns: 8, endOnFailure: true, includeErrorInReport: true });
      expect(rowsSeen).to.be.above(20);
    });
  }
});
