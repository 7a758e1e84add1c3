// What match and spell have alike: direction, and practice.
import {
  activate,
  endOf,
  expect,
  fakeClock,
  mount,
  part,
  parts,
  rendered,
  textOf,
  tick,
  until,
} from '../support/page.js';
import { answerWith, cardName, matchOne, openCards } from '../support/players.js';

const PAIRS = 'sun sol,sea mar,dog perro,cat gato,red rojo,day día'.split(',').map((pair) => pair.split(' '));
const ANSWERS = Object.fromEntries([...PAIRS, ...PAIRS.map((pair) => pair.toReversed())]);
const LIST = `<dl>${PAIRS.map(([one, other]) => `<dt>${one}<dd>${other}`).join('')}</dl>`;

/** Plays to the end, missing each of `miss` once. Returns the prompts, each once, in the order that they were asked. */
async function study(game, miss = []) {
  const [slips, asked] = [new Set(miss), new Set()];
  do {
    await tick(700);
    const prompt = cardName(openCards(game, 'prompt')[0]);
    const isRight = !slips.delete(prompt);
    asked.add(prompt);
    if (game.localName === 'spell-pad') await answerWith(game, isRight ? ANSWERS[prompt] : 'no');
    else await matchOne(game, () => (isRight ? ANSWERS[prompt] : { not: ANSWERS[prompt] }));
  } while (game.phase === 'playing');
  await tick(1000);
  return [...asked];
}

for (const tag of ['match-board', 'spell-pad']) {
  const open = (attributes, beside = '') => mount(`<${tag} id="g" in-order ${attributes}>${LIST}</${tag}>${beside}`);

  describe(`<${tag}>`, () => {
    beforeEach(() => void fakeClock());

    it('asks the partner with direction="backward", and each card both ways with "both"', async () => {
      const [faces, partners] = [0, 1].map((side) => PAIRS.map((pair) => pair[side]));
      expect(await study(await open('direction="backward"'))).to.eql(partners);
      const game = await open('direction="both"');
      expect(await study(game, ['sea', 'mar', 'rojo'])).to.eql([...faces, ...partners]);
      expect(endOf(game)).to.deep.include({ grade: 75, stats: { cards: 12, firstTry: 9, missed: [1, 4] } });
    });

    it('practises only the missed cards, and tells nobody', async () => {
      const beside =
        '<game-leaderboard for="g"></game-leaderboard><game-report for="g" hand-in pass-grade="90"></game-report>';
      const game = await open('save-progress', beside);
      await study(game, ['sea', 'red']);
      await until(() => part(game, 'hand-in'));
      const counted = () => [
        game.events.length,
        game.best,
        JSON.stringify({ ...localStorage }),
        textOf(game.nextElementSibling, 'frame'),
      ];
      const [before, { record }] = [counted(), game];

      await activate(part(game, 'practise'));
      expect([game.phase, game.record, part(game, 'score'), textOf(game, 'learned')]).to.eql([
        'playing',
        null,
        undefined,
        '0/2',
      ]);
      expect(await study(game, ['red'])).to.eql(['sea', 'red']);
      expect(textOf(game, 'dialog')).not.to.match(/Grade|Score|%|Hand in/);
      await activate(part(game, 'practise'));
      expect(await study(game)).to.eql(['red']);
      expect([part(game, 'practise'), counted()]).to.eql([undefined, before]);

      await activate(part(game, 'result'));
      await until(() => part(game, 'hand-in'));
      expect([game.phase, game.record, counted()]).to.eql(['won', record, before]);
      expect(textOf(game, 'dialog')).to.include('67%');
      expect(textOf(game, 'review')).to.match(/sea.*red/);
    });

    it('comes back on its result after a reload in practice, and counts the next game again', async () => {
      const first = await open('save-progress');
      await study(first, ['dog']);
      await activate(part(first, 'practise'));
      first.remove();
      await rendered();
      const game = await open('save-progress');
      expect([game.phase, game.stats.missed]).to.eql(['won', [2]]);
      await activate(part(game, 'practise'));
      await study(game);
      await activate(part(game, 'again'));
      await study(game);
      expect([endOf(game).grade, parts(game, 'practise')]).to.eql([100, []]);
    });
  });
}

describe('<match-board>, both ways or in practice', () => {
  it('offers spare answers, and only from the side that is asked for', async () => {
    fakeClock();
    const game = await mount(`<match-board direction="both" card-count="2" rows="2" in-order>${LIST}</match-board>`);
    const offered = () => openCards(game, 'answer').map(cardName);
    expect(PAIRS.map(([, partner]) => partner)).to.include.members(offered());
    game.direction = 'forward';
    await rendered();
    await study(game, ['sun']);
    await activate(part(game, 'practise'));
    expect([openCards(game, 'prompt').length, offered().length]).to.eql([1, 5]);
  });
});
