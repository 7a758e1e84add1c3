import { h5p, medium, picture, wav } from '../support/files.js';
import {
  activate,
  endOf,
  eventsOf,
  expect,
  fakeClock,
  frames,
  hits,
  host,
  loaded,
  mount,
  part,
  parts,
  release,
  rendered,
  said,
  sinon,
  sleep,
  textOf,
  until,
  warnings,
} from '../support/page.js';
import { cardName, clearBoard, peek } from '../support/players.js';

const shown = (game) => parts(game, 'card').map(cardName).sort();
const csv = (name, text, options) => host(name, text, { type: 'text/csv', ...options });

describe('Where a deck comes from', () => {
  it('prefers cards, then src, then children, then deck', async () => {
    const src = await host('deck.json', '["s1", "s2"]');
    const game = await mount(`<clicky-deck src="${src}" deck="food"><ul><li>c1<li>c2</ul></clicky-deck>`, {
      cards: ['p1', 'p2'],
    });
    expect([shown(game), await hits(src)]).to.eql([['p1', 'p2'], 0]);
    game.cards = null;
    await loaded(game);
    expect(shown(game)).to.eql(['s1', 's2']);
    game.removeAttribute('src');
    await rendered();
    expect(shown(game)).to.eql(['c1', 'c2']);
    game.replaceChildren();
    await rendered();
    expect(shown(game).filter((name) => /\p{Emoji_Presentation}/u.test(name))).to.have.length(12);
  });

  for (const deck of ['animals', 'food', 'heroes', 'xmas', 'gems']) {
    it(`has 24 different cards in ${deck}, for both games`, async () => {
      expect(new Set(shown(await mount(`<clicky-deck deck="${deck}" card-count="24"></clicky-deck>`))).size).to.equal(
        24,
      );
      expect(new Set(await peek(await mount(`<memory-grid deck="${deck}" pairs="24"></memory-grid>`))).size).to.equal(
        24,
      );
    });
  }

  it('reads the words of an item as the page would show them', async () => {
    const game = await mount(`<clicky-deck><ul hidden><li>2<sup>3</sup><li><p>A pet</p><p>Purrs</p>
      <li><ruby>猫<rt>ねこ</rt></ruby><li>un<b>like</b><span hidden>secret</span></ul></clicky-deck>`);
    expect(shown(game)).to.eql(['2³', 'A pet Purrs', 'unlike', '猫']);
  });

  it('reads a definition list as unlike pairs, as data and with its languages, and ignores slotted lists', async () => {
    fakeClock();
    const game = await mount(`<memory-grid><ul slot="help"><li>x<li>y</ul>
      <dl><dt>cat<dd lang="de"><b onclick="x">Katze</b><div><dt>dog</dt><dd lang="de">Hund</dd></div></dl></memory-grid>`);
    const words = { cat: 'Katze', dog: 'Hund' };
    await clearBoard(game, activate, (one, other) => words[one] === other || words[other] === one);
    expect([game.phase, shown(game)]).to.eql(['won', ['Hund', 'Katze', 'cat', 'dog']]);
    expect([
      game.shadowRoot.querySelectorAll('[part=face] [lang=de]').length,
      game.shadowRoot.querySelector('[onclick]'),
    ]).to.eql([2, null]);
  });

  it('follows its children live, and keeps the game when they or the cards are set to equal content', async () => {
    const game = await mount('<clicky-deck><ol><li>a<li>b<li>c</ol></clicky-deck>');
    await activate(part(game, 'card'));
    game.innerHTML = '<ol><li>a</li> <li> b</li><li>c</li></ol>';
    await rendered();
    game.cards = ['a', { text: 'b' }, 'c'];
    expect(game.phase).to.equal('playing');
    game.cards = undefined;
    game.querySelector('li').firstChild.data = 'z';
    await rendered();
    expect([game.phase, shown(game)]).to.eql(['ready', ['b', 'c', 'z']]);
  });

  it('knows a file with no extension by its type, and honours has-header', async () => {
    const src = await csv('pub', 'Wort,Word\na,b\nc,d');
    expect(shown(await mount(`<clicky-deck src="${src}?output=csv" has-header></clicky-deck>`))).to.eql(['a', 'c']);
  });

  it('never lets a slow earlier src overwrite a later one', async () => {
    const slow = await csv('slow.csv', 'old1\nold2', { held: '' });
    const game = await mount(`<clicky-deck src="${slow}"></clicky-deck>`, { wait: false });
    await until(() => hits(slow));
    expect([game.phase, textOf(game, 'loading')]).to.eql(['loading', 'Getting ready…']);
    game.src = await csv('quick.csv', 'new1\nnew2');
    await loaded(game);
    await release(slow);
    await sleep(200);
    expect(shown(game)).to.eql(['new1', 'new2']);
  });

  it('deals all of a deck up to twenty, drawn anew each game, and plays a small one whole with one warning', async () => {
    const game = await mount('<clicky-deck></clicky-deck>', {
      cards: Array.from({ length: 5000 }, (_, card) => `w${card}`),
    });
    const first = shown(game);
    await activate(part(game, 'reset'));
    expect([first.length, shown(game).join() === first.join(), warnings]).to.eql([20, false, []]);
    const small = await mount('<memory-grid pairs="8"></memory-grid>', { cards: ['a', 'b', 'c'] });
    await activate(part(small, 'reset'));
    expect([parts(small, 'card').length, warnings.length]).to.eql([6, 1]);
  });

  it('treats identical faces as interchangeable, and shows a note on a match', async () => {
    const cards = [
      { text: 'big', match: 'groß', note: '<i>note</i>' },
      { text: 'large', match: 'groß', note: '<i>note</i>' },
    ];
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      const game = await mount('<memory-grid seed="same"></memory-grid>', { cards });
      const names = await peek(game);
      const german = [names.indexOf('groß'), names.lastIndexOf('groß')];
      for (const position of [names.indexOf('big'), german[order[0]]]) await activate(parts(game, 'card')[position]);
      expect([textOf(game, 'status'), said(game).includes('<i>note</i>')]).to.eql(['<i>note</i>', true]);
      for (const position of [names.indexOf('large'), german[order[1]]]) await activate(parts(game, 'card')[position]);
      expect(JSON.stringify(endOf(game).record)).not.to.match(/big|groß/);
    }
  });

  const FAILURES = {
    'a 404': [() => '/hosted/gone.csv', 'deck-unreachable', /gone\.csv: the server answered 404/],
    'a login page': [() => host('login', '<p>Sign in', { type: 'text/html' }), 'deck-invalid', /login: .*web page/],
    'a login page under a table’s name': [
      () => host('in.csv', '<p>Sign in\n<p>Please', { type: 'text/html' }),
      'deck-invalid',
      /in\.csv: .*web page/,
    ],
    'a list with two readings': [
      () => csv('two.csv', 'sun,noun,sol\nrun,verb,correr\nsea,noun,mar'),
      'deck-invalid',
      /two\.csv: .*two ways/,
    ],
    'a file over 10 MB': [() => csv('big.csv', 'a'.repeat(11e6)), 'too-large', /big\.csv: .*10 MB/],
  };
  for (const [what, [source, code, message]] of Object.entries(FAILURES)) {
    it(`shows and reports ${what}, and recovers with a good deck`, async () => {
      const game = await mount(`<memory-grid src="${await source()}"></memory-grid>`);
      expect([game.phase, game.error.code, Boolean(part(game, 'retry'))]).to.eql([
        'error',
        code,
        code === 'deck-unreachable',
      ]);
      expect(textOf(game, 'error')).to.match(message);
      expect(eventsOf(game, 'game-error')).to.eql([{ type: 'game-error', game: 'memory-grid', ...game.error }]);
      game.start();
      await loaded(game);
      expect(game.error.code).to.equal(code);
      game.cards = ['a', 'b'];
      expect([game.phase, game.error]).to.eql(['ready', null]);
    });
  }

  it('does not ask again when a listener resets the game at each error', async () => {
    const fetches = sinon.stub(window, 'fetch').callsFake(async () => new Response('', { status: 503 }));
    const game = await mount('<memory-grid src="down.csv"></memory-grid>');
    game.addEventListener('game-error', () => (game.reset(), game.start()));
    game.reset();
    await loaded(game);
    expect([game.phase, eventsOf(game, 'game-error').length, fetches.callCount]).to.eql(['error', 2, 2]);
  });

  it('does not crash on an empty or malformed deck', async () => {
    for (const cards of [
      [],
      ['a'],
      'a,b',
      7,
      [null, null],
      [{ image: 'javascript:alert(1)' }, 'b'],
      [{ text: {} }, 'b'],
    ]) {
      expect((await mount('<memory-grid></memory-grid>', { cards })).error?.code, JSON.stringify(cards)).to.equal(
        'deck-invalid',
      );
    }
    expect((await mount('<clicky-deck><ul></ul></clicky-deck>')).error.message).to.include('empty');
  });
});

describe('Card faces', () => {
  const svg = (name, ...size) => host(name, picture('teal', ...size), { type: 'image/svg+xml' });

  it("reads bare pictures, and shows a broken one's alt", async () => {
    const game = await mount(
      `<clicky-deck><img src="${await svg('ok.svg')}" alt="Fine"><img src="/hosted/none.png" alt="Lost cat"></clicky-deck>`,
    );
    expect(
      parts(game, 'face')
        .map((face) => face.querySelector('img')?.alt ?? face.textContent.trim())
        .sort(),
    ).to.eql(['Fine', 'Lost cat']);
  });

  it('plays a sound when its card is turned, and spells it out when muted', async () => {
    const play = sinon.stub(HTMLMediaElement.prototype, 'play').resolves();
    const audio = await host('moo.wav', wav([new Float32Array(800)], 8000), { type: 'audio/wav' });
    const game = await mount('<memory-grid></memory-grid>', {
      cards: [
        { audio, alt: 'Moo' },
        { audio: `${audio}?2`, alt: 'Moo' },
      ],
    });
    await activate(part(game, 'card'));
    expect([play.callCount, play.firstCall.thisValue.src.includes(audio), textOf(game, 'face').includes('Moo')]).to.eql(
      [1, true, false],
    );
    await activate(part(game, 'mute'));
    expect(textOf(game, 'face')).to.include('Moo');
  });

  for (const width of [280, 1000]) {
    it(`fit their cards at ${width} px: long words, sentences, Arabic, Chinese, tall and wide pictures`, async () => {
      const texts = [
        'Donaudampfschifffahrtsgesellschaft',
        'WWWWWWWW',
        'مستشفى الجامعة الكبير',
        '我们今天下午去图书馆看书吧',
        '👩‍👩‍👧',
        'a',
        '<b>x</b>',
      ];
      const images = [
        { image: await svg('tall.svg', 20, 400), text: 'Giraffe' },
        { image: await svg('wide.svg', 400, 20) },
      ];
      for (const cards of [
        [...texts, ...images],
        ['many words '.repeat(45), '字'.repeat(500), 'x'.repeat(500)],
      ]) {
        const game = await mount('<clicky-deck></clicky-deck>', { cards, width });
        await frames();
        for (const face of parts(game, 'face')) {
          const card = face.getBoundingClientRect();
          expect(Math.min(card.width, card.height)).to.be.above(40);
          for (const content of face.children) {
            const { left, right, top, bottom } = content.getBoundingClientRect();
            expect(
              Math.max(card.left - left, right - card.right, card.top - top, bottom - card.bottom),
              face.textContent,
            ).to.be.below(0.5);
            if (content.localName === 'img') expect(getComputedStyle(content).objectFit).to.equal('contain');
          }
        }
        expect(game.shadowRoot.querySelector('b')).to.equal(null);
      }
    });
  }

  it('keep an ordinary word on one line', async () => {
    const game = await mount('<clicky-deck></clicky-deck>', {
      cards: ['مستشفى', 'Schmetterling', 'Donaudampfschiff', 'шишка', 'MUMMY'],
      width: 320,
    });
    for (const words of parts(game, 'face').map((face) => face.lastElementChild)) {
      expect(words.offsetHeight, words.textContent).to.be.below(parseFloat(getComputedStyle(words).fontSize) * 1.5);
    }
  });

  it('plays an H5P file with its credits, runs none of its code, and frees its pictures on removal', async () => {
    fakeClock();
    const made = sinon.spy(URL, 'createObjectURL');
    const revoked = sinon.spy(URL, 'revokeObjectURL');
    const colours = ['red', 'blue', 'gold'];
    const cards = colours.map((colour) => ({
      image: medium(`${colour}.svg`, { author: 'The project', license: 'CC BY' }),
    }));
    const file = h5p(
      { cards, behaviour: { numCardsToUse: 2 } },
      Object.fromEntries(colours.map((colour) => [`content/${colour}.svg`, picture(colour)])),
    );
    const game = await mount(`<memory-grid src="${await host('game.h5p', file)}"></memory-grid>`);
    await clearBoard(game);
    await Promise.all([...game.shadowRoot.querySelectorAll('img')].map((image) => image.decode()));
    expect([
      game.phase,
      parts(game, 'card').length,
      part(game, 'credits').querySelector('p').textContent,
      globalThis.h5pLibraryRan,
    ]).to.eql(['won', 4, 'The project, CC BY', undefined]);
    game.remove();
    await rendered();
    expect([made.callCount, revoked.args.flat()]).to.eql([2, made.returnValues]);
  });
});
