import { faultsOf, pageIn } from '../support/fit.js';
import {
  activate,
  click,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  focused,
  frames,
  key,
  loaded,
  mount,
  part,
  parts,
  said,
  textOf,
  tick,
  until,
} from '../support/page.js';
import { cardName, learnAll, openCards } from '../support/players.js';

const WORDS = 'sun sol,sea mar,dog perro,cat gato,red rojo,day día,bread pan'.split(',').map((pair) => pair.split(' '));
const cardsOf = (pairs) => pairs.map(([text, match]) => ({ text, match }));
const answerTo = (prompt) => Object.fromEntries(WORDS)[prompt];
const named = (game, side, name) => openCards(game, side).find((card) => cardName(card) === name);
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

async function pair(game, prompt, answer, press = activate) {
  await press(named(game, 'prompt', prompt));
  await press(named(game, 'answer', answer));
}

describe('<match-board>', () => {
  it('completes a missed word when its hint is pressed, and does not blame the next', async () => {
    const game = await mount('<match-board in-order></match-board>', { cards: cardsOf(WORDS) });
    await pair(game, 'sun', 'mar');
    await activate(part(game, 'hint'));
    expect([named(game, 'prompt', 'sun'), part(game, 'chosen')]).to.eql([undefined, undefined]);
    await pair(game, 'sea', 'mar');
    expect(game.stats).to.eql({ cards: 7, firstTry: 1, missed: [0] });
  });

  it('has nothing of the old language in its status line after lang changes', async () => {
    const game = await mount('<match-board in-order></match-board>', { cards: cardsOf(WORDS) });
    await pair(game, 'sun', 'mar');
    game.lang = 'de';
    await until(() => part(game, 'frame').lang === 'de');
    expect(part(game, 'status').outerHTML).not.to.include('goes with');
  });

  for (const prompt of ['speed limit', 'maximumsnelheidsregeling'])
    it(`breaks no long word at 320 px, on a card or in the review, beside "${prompt}"`, async () => {
      const pairs = [['cover', 'Krankenversicherung'], [prompt, 'Höchstgeschwindigkeit'], ...WORDS];
      const list = pairs.map(([prompt, answer]) => `<dt>${prompt}<dd>${answer}`).join('');
      const page = await pageIn(
        [320, 568],
        `<match-board muted in-order><dl>${list}</dl></match-board><clicky-deck><ul>${pairs.map((each) => `<li>${each[1]}`).join('')}</ul></clicky-deck>`,
      );
      const [game, grid] = page.body.children;
      await Promise.all([game, grid].map(loaded));
      await frames();
      const linesOfLongWords = ({ shadowRoot }, selector) =>
        [...shadowRoot.querySelectorAll(selector)]
          .flatMap(({ childNodes }) => [...childNodes].filter(({ data }) => /^\p{Lu}\p{L}{18,}$/u.test(data)))
          .map((node) => {
            const range = page.createRange();
            range.selectNodeContents(node);
            return range.getClientRects().length;
          });
      expect([linesOfLongWords(game, '.words'), linesOfLongWords(grid, '.words'), faultsOf(game)]).to.eql([
        [1, 1],
        [1, 1],
        [],
      ]);
      const slips = new Set(['cover', prompt]);
      const right = Object.fromEntries(pairs);
      await learnAll(game, (prompt) => (slips.delete(prompt) ? { not: right[prompt] } : right[prompt]), {
        wait: (ms) => frames(ms / 100),
      });
      expect(linesOfLongWords(game, '.review bdi')).to.eql([1, 1]);
    });

  it('deals twelve of the times tables, five at a time with spare answers; easy three and hard seven', async () => {
    for (const [difficulty, counts] of Object.entries({ normal: [5, 8], easy: [3, 6], hard: [7, 9] })) {
      const game = await mount(`<match-board difficulty="${difficulty}"></match-board>`);
      expect([parts(game, 'prompt').length, parts(game, 'answer').length, game.stats.cards]).to.eql([...counts, 12]);
      expect(cardName(part(game, 'prompt'))).to.match(/^\d+ × \d+$/);
    }
    const cards = Array.from({ length: 300 }, (_, card) => `w${card}`);
    expect((await mount('<match-board></match-board>', { cards })).cardCount).to.equal(200);
  });

  it('takes a real click on each side in either order, and a choice can be changed or undone', async () => {
    const game = await mount('<match-board in-order></match-board>', { cards: cardsOf(WORDS) });
    expect(parts(game, 'prompt').map(cardName)).to.eql(['sun', 'sea', 'dog', 'cat', 'red']);
    for (const name of ['mar', 'mar', 'gato', 'sol']) await click(named(game, 'answer', name));
    expect([parts(game, 'chosen').map(cardName), part(game, 'chosen').getAttribute('aria-pressed')]).to.eql([
      ['sol'],
      'true',
    ]);
    await click(named(game, 'prompt', 'sun'));
    await pair(game, 'sea', 'mar', click);
    expect([parts(game, 'matched').length, game.score, part(game, 'progress').getAttribute('aria-valuenow')]).to.eql([
      4,
      200,
      '2',
    ]);
    expect(eventsOf(game, 'game-move').map(({ correct, faces }) => [correct, ...faces.map(({ text }) => text)])).to.eql(
      [
        [true, 'sun', 'sol'],
        [true, 'sea', 'mar'],
      ],
    );
  });

  it('teaches at a mistake, brings the card back until it is right at once, and lists it at the end', async () => {
    fakeClock();
    const game = await mount('<match-board in-order></match-board>', { cards: cardsOf(WORDS) });
    await pair(game, 'dog', 'gato');
    expect([plain(textOf(game, 'status')), plain(said(game))]).to.eql([
      'dog goes with perro.',
      'Not quite. dog goes with perro.',
    ]);
    expect(['hint', 'missed', 'wrong'].map((name) => parts(game, name).map(cardName))).to.eql([
      ['perro'],
      ['dog'],
      ['dog', 'gato'],
    ]);
    const asked = [];
    await learnAll(
      game,
      (prompt) => (asked.push(prompt), prompt === 'dog' && asked.length === 8 ? { not: 'perro' } : answerTo(prompt)),
    );
    expect(asked).to.eql(['sun', 'sea', 'dog', 'cat', 'red', 'day', 'bread', 'dog', 'dog', 'dog']);
    const { outcome, grade, score, stats, missed } = endOf(game);
    expect([outcome, grade, Math.floor(score / 100), stats]).to.eql([
      'won',
      86,
      6,
      { cards: 7, firstTry: 6, missed: [2] },
    ]);
    expect(missed).to.eql([{ text: 'dog', match: { text: 'perro' } }]);
    expect([
      [...part(game, 'review').querySelectorAll('dt, dd')].map((side) => side.textContent),
      textOf(game, 'summary').includes('86%'),
    ]).to.eql([['dog', 'perro'], true]);
  });

  it("keeps a round's last note in view, and the board as it was", async () => {
    fakeClock();
    const note = 'A long note. '.repeat(12).trim();
    const game = await mount('<match-board in-order rows="2"></match-board>', {
      cards: cardsOf(WORDS).map((card) => ({ ...card, note })),
    });
    const { height } = part(game, 'board').getBoundingClientRect();
    for (const [prompt, answer] of WORDS.slice(0, 2)) await pair(game, prompt, answer);
    await tick(700);
    expect([cardName(part(game, 'prompt')), textOf(game, 'status')]).to.eql(['dog', note]);
    expect(part(game, 'board').getBoundingClientRect().height).to.equal(height);
  });

  const SMALL = {
    'two cards': [cardsOf(WORDS.slice(0, 2)), answerTo],
    'no partners': [['a', 'b', 'c'], (prompt) => prompt],
    'repeated answers': [
      cardsOf([
        ['Hund', 'der'],
        ['Tisch', 'der'],
        ['Katze', 'die'],
      ]),
      (prompt) => (prompt === 'Katze' ? 'die' : 'der'),
    ],
  };
  for (const [kind, [cards, answer]] of Object.entries(SMALL)) {
    it(`plays a deck with ${kind}`, async () => {
      fakeClock();
      const game = await mount('<match-board></match-board>', { cards });
      await learnAll(game, answer);
      expect([endOf(game).grade, part(game, 'review')]).to.eql([100, undefined]);
    });
  }

  for (const dir of ['ltr', 'rtl']) {
    it(`moves within and between its columns by arrow keys, ${dir}`, async () => {
      const game = await mount(`<match-board dir="${dir}"></match-board>`);
      const [prompts, answers] = [parts(game, 'prompt'), parts(game, 'answer')];
      const [out, back] = dir === 'ltr' ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
      prompts[0].focus();
      const steps = [
        [back, prompts[0]],
        [out, answers[0]],
        ['ArrowDown', answers[1]],
        ['End', answers[7]],
        [back, prompts[4]],
        ['ArrowDown', prompts[4]],
      ];
      for (const [name, card] of steps) {
        await key(name);
        expect(focused(game) === card, name).to.equal(true);
      }
    });
  }

  it('teaches 40 words on a phone, with no scrolling and even type', async () => {
    const long = ['refrigerator', 'thank you very much', 'el cepillo de dientes', 'sun'];
    const pairs = Array.from({ length: 40 }, (_, card) => [
      `${long[card % 4]} ${card}`,
      `${long[(card + 1) % 4]} ${card}`,
    ]);
    const list = pairs.map(([prompt, answer]) => `<dt>${prompt}<dd>${answer}`).join('');
    const page = await pageIn([375, 667], `<match-board muted seed="phone"><dl>${list}</dl></match-board>`);
    const game = page.querySelector('match-board');
    await loaded(game);
    await frames();
    const ends = [];
    game.addEventListener('game-end', ({ detail }) => ends.push(detail));
    const tried = new Set();
    const check = () => {
      const sizes = [...game.shadowRoot.querySelectorAll('.card .words')].map(
        (words) => page.defaultView.getComputedStyle(words).fontSize,
      );
      expect([faultsOf(game, { scrolls: game.phase === 'won' }), page.documentElement.scrollHeight]).to.eql([[], 667]);
      expect(new Set(sizes.map((size) => parseFloat(size).toFixed(1))).size).to.equal(1);
    };
    const answer = (prompt) => {
      check();
      const slips = prompt.startsWith('sun') && !tried.has(prompt);
      tried.add(prompt);
      const right = Object.fromEntries(pairs)[prompt];
      return slips ? { not: right } : right;
    };
    await learnAll(game, answer, { wait: (ms) => frames(ms / 100) });
    check();
    expect([tried.size, ends[0].grade, ends[0].missed.length]).to.eql([40, 75, 10]);
  });
});
