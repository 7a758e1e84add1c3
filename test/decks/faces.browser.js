import { h5p, picture, wav } from '../support/files.js';
import { faultsOf } from '../support/fit.js';
import {
  activate,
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
  rendered,
  sinon,
  textOf,
  tick,
  until,
} from '../support/page.js';
import { cardName, peek } from '../support/players.js';

const svg = (name) => host(name, picture('red'), { type: 'image/svg+xml' });
const faceNamed = (game, name) =>
  parts(game, 'card')
    .find((card) => cardName(card) === name)
    .querySelector('[part=face]');
const WORDS = [
  { text: 'sun', match: 'sol' },
  { text: 'sea', match: { text: 'mer', lang: 'fr' } },
];

async function turn(game, names, ...wanted) {
  for (const name of wanted) await activate(parts(game, 'card')[names.indexOf(name)]);
}

describe('Formatted faces', () => {
  const WRITTEN = {
    '2³': ['2<sup>3</sup>', 'sup'],
    'H₂O': ['H<sub>2</sub>O', 'sub'],
    'e^x': ['e<sup>x</sup>', 'sup'],
    '1st': ['1<sup>st</sup>', 'sup'],
    '1/2': ['<math><mfrac> <mn>1</mn> <mn>2</mn> </mfrac></math>', 'mfrac'],
    '√(x+1)': [
      '<math><semantics><msqrt><mi>x</mi><mo>+</mo><mn>1</mn></msqrt><annotation>TeX</annotation></semantics></math>',
      'msqrt',
    ],
    山: ['<ruby>山<rt>やま</rt></ruby>', 'rt'],
    'A pet Purrs': ['<p>A pet</p><div><i>Purrs</i><br></div>', 'br'],
  };
  const markups = Object.values(WRITTEN).map(([markup]) => markup);
  const SOURCES = {
    children: () => mount(`<clicky-deck><ul>${markups.map((each) => `<li>${each}</li>`).join('')}</ul></clicky-deck>`),
    cards: () => mount('<clicky-deck></clicky-deck>', { cards: markups.map((html) => ({ html })) }),
    Anki: async () =>
      mount(
        `<clicky-deck src="${await host('a.txt', `#separator:tab\n#html:true\n${markups.join('\n')}`)}"></clicky-deck>`,
      ),
  };
  for (const [source, mountIt] of Object.entries(SOURCES)) {
    it(`from ${source} are shown as written, fit, and have names that keep their meaning`, async () => {
      const game = await mountIt();
      await frames();
      for (const [name, [, tag]] of Object.entries(WRITTEN))
        expect(faceNamed(game, name).querySelectorAll(tag), name).to.have.length(1);
      expect(faultsOf(game).filter((fault) => !/under 12 px/.test(fault))).to.eql([]);
    });
  }

  it('run no script, and fetch only their own pictures', async () => {
    const [own, other] = [await svg('own.svg'), await svg('other.svg')];
    const html = `<b onclick="ran = 1" style="background:url(${other})" class="card" part="x">a</b></template>
      <img src="own.svg" srcset="${other}" onload="ran = 1"><img src="javascript:ran = 1" onerror="ran = 1">
      <script>ran = 1</script><style>@import "${other}"</style><iframe src="${other}"></iframe><a href="${other}">b</a>
      <video poster="${other}"></video><svg><image href="${other}"/></svg><math href="${other}"><mglyph src="${other}"/></math>`;
    const game = await mount(
      `<clicky-deck src="${await host('evil.json', JSON.stringify([{ html }, '<b>c</b>']))}"></clicky-deck>`,
    );
    await until(() => hits(own));
    await frames();
    const inside = [...game.shadowRoot.querySelectorAll('.words *')];
    expect([...new Set(inside.map(({ localName }) => localName))].sort()).to.eql(['b', 'img', 'math', 'span']);
    expect(inside.flatMap((each) => each.getAttributeNames())).to.eql(['src']);
    expect([window.ran, await hits(other), faceNamed(game, '<b>c</b>').textContent.trim()]).to.eql([
      undefined,
      0,
      '<b>c</b>',
    ]);
  });

  it("keep a deck's fingerprint when a word is only set in bold", async () => {
    const deckOf = async (item) => {
      const game = await mount(`<clicky-deck><ul><li>${item}<li>b</ul></clicky-deck>`);
      game.start();
      return game.record.deck;
    };
    expect(await deckOf('<b>a</b>')).to.equal(await deckOf('a'));
  });

  it('show the real picture behind a lazy loader, and each of several', async () => {
    const [a, b, c, d] = await Promise.all(['a', 'b', 'c', 'd'].map((name) => svg(`${name}.svg`)));
    const blank = 'data:image/gif;base64,R0lGODlhAQABAAAAACw=';
    const game = await mount(`<clicky-deck><ul>
      <li><img src="${blank}" data-src="${a}" alt="A"><noscript><img src="${a}"></noscript>
      <li><img srcset="${a}?small 100w, ${b} 600w,${a}?large 2000w" alt="B">
      <li><picture><source srcset="${c}"><img src="${blank}" alt="C"></picture>
      <li>${`<img src="${d}" alt="🍎">`.repeat(3)}</ul></clicky-deck>`);
    const pictures = (name) =>
      [...faceNamed(game, name).querySelectorAll('img')].map(({ src }) => new URL(src).pathname);
    expect(['A', 'B', 'C', '🍎 🍎 🍎'].map(pictures)).to.eql([[a], [b], [c], [d, d, d]]);
    await activate(part(game, 'card'));
    game.querySelector('img').src = a;
    await rendered();
    expect(game.phase).to.equal('playing');
  });

  it('are drawn by renderFace where that gives a node, once for each', async () => {
    const renderFace = sinon.spy(({ text }) =>
      text === 'a' ? Object.assign(document.createElement('kbd'), { textContent: 'A' }) : undefined,
    );
    const game = await mount('<clicky-deck face-lang="es"></clicky-deck>', { cards: ['a', 'b'], renderFace });
    await activate(part(game, 'mute'));
    expect([faceNamed(game, 'a').querySelector('kbd').textContent, faceNamed(game, 'b').textContent.trim()]).to.eql([
      'A',
      'b',
    ]);
    expect(renderFace.args.flat()).to.have.deep.members([
      { text: 'a', lang: 'es' },
      { text: 'b', lang: 'es' },
    ]);
    await activate(part(game, 'card'));
    game.renderFace = () => 'x';
    await rendered();
    expect([game.phase, textOf(game, 'face')]).to.eql(['playing', 'x']);
  });
});

describe('Columns and languages', () => {
  it('are read again when use-columns or separator changes', async () => {
    const game = await mount(
      `<clicky-deck src="${await host('c.csv', 'A~B~C~D\n1~sun~n~sol\n2~sea~n~mar')}" separator="~"></clicky-deck>`,
    );
    expect(parts(game, 'card').map(cardName)).to.have.members(['sun', 'sea']);
    game.useColumns = 'D,B';
    await loaded(game);
    expect(parts(game, 'card').map(cardName)).to.have.members(['sol', 'mar']);
    Object.assign(game, { cards: [{ d: 'x' }, { d: 'y' }] });
    await rendered();
    expect(parts(game, 'card').map(cardName)).to.have.members(['x', 'y']);
  });

  it('come from the card, then the attributes, then the header, and do not change the deck', async () => {
    const languages = async (game) => {
      const names = await peek(game);
      const moves = eventsOf(game, 'game-move').flatMap(({ faces }) => faces);
      return Object.fromEntries(names.map((name) => [name, moves.find(({ text }) => text === name).lang]));
    };
    const game = await mount('<memory-grid face-lang="en" match-lang="es"></memory-grid>', { cards: WORDS });
    expect(await languages(game)).to.eql({ sun: 'en', sea: 'en', sol: 'es', mer: 'fr' });
    game.matchLang = 'pt';
    expect(game.phase).to.equal('playing');
    const table = await mount(
      `<memory-grid match-lang="es-MX" src="${await host('l.csv', 'English,Spanish\nsun,sol\nsea,mar')}"></memory-grid>`,
    );
    expect(await languages(table)).to.eql({ sun: 'en', sea: 'en', sol: 'es-MX', mar: 'es-MX' });
  });
});

describe('speak', () => {
  let speech;
  const voice = (lang, localService = true) => ({ lang, localService });
  const spoken = () => speech.speak.args.map(([{ text, voice }]) => `${text} ${voice.lang}`);
  const originals = ['speechSynthesis', 'SpeechSynthesisUtterance'].map((name) => [
    name,
    Object.getOwnPropertyDescriptor(window, name),
  ]);

  beforeEach(() => {
    speech = Object.assign(new EventTarget(), {
      voices: [],
      getVoices: sinon.spy(() => speech.voices),
      speak: sinon.spy(),
      cancel: sinon.spy(),
    });
    Object.defineProperty(window, 'speechSynthesis', { value: speech, configurable: true });
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
  });
  afterEach(() => {
    for (const [name, original] of originals) {
      if (original) Object.defineProperty(window, name, original);
      else delete window[name];
    }
  });

  async function begin(attributes, cards = WORDS) {
    const game = await mount(`<memory-grid match-lang="es-MX" seed="s" ${attributes}></memory-grid>`, { cards });
    const twin = await mount('<memory-grid seed="s" muted></memory-grid>', { cards });
    // The code for speech loads on demand, and asks for the voices when it has.
    if (game.speak) await until(() => speech.getVoices.called);
    return [game, await peek(twin)];
  }

  it('reads a turned face with a language, in the nearest voice on the device, until muted', async () => {
    speech.voices = [voice('es-MX', false), voice('es_ES'), voice('fr-FR', false), voice('en-GB')];
    const [game, names] = await begin('speak');
    await turn(game, names, 'mer', 'sea', 'sun', 'sol');
    expect([spoken(), speech.cancel.callCount, game.phase]).to.eql([['sol es_ES'], 0, 'won']);
    await activate(part(game, 'mute'));
    expect(speech.cancel.callCount).to.equal(1);
  });

  it('waits for voices that come late, and then says only the last word', async () => {
    const [game, names] = await begin('speak');
    await turn(game, names, 'mer', 'sol');
    speech.voices = [voice('fr'), voice('es-MX')];
    for (let times = 0; times < 2; times++) speech.dispatchEvent(new Event('voiceschanged'));
    expect(spoken()).to.eql(['sol es-MX']);
  });

  it("says nothing without the attribute, when muted, or over a card's own sound", async () => {
    speech.voices = [voice('es-MX')];
    const play = sinon.stub(HTMLMediaElement.prototype, 'play').resolves();
    const audio = await host('sol.wav', wav([new Float32Array(800)], 8000), { type: 'audio/wav' });
    for (const given of [[''], ['speak muted'], ['speak', [{ text: 'sun', match: { text: 'sol', audio } }, 'x']]])
      await turn(...(await begin(...given)), 'sol');
    expect([spoken(), play.callCount]).to.eql([[], 1]);
  });
});

describe("A card's sound", () => {
  it('keeps a mismatch up until it ends', async () => {
    fakeClock();
    const play = sinon.stub(HTMLMediaElement.prototype, 'play').resolves();
    let paused = false;
    sinon.stub(HTMLMediaElement.prototype, 'paused').get(() => paused);
    const audio = await host('long.wav', wav([new Float32Array(800)], 8000), { type: 'audio/wav' });
    const game = await mount('<memory-grid></memory-grid>', { cards: [{ audio, alt: 'Moo' }, 'b'] });
    await turn(game, await peek(game), 'b', 'Moo');
    await tick(4000);
    expect(parts(game, 'face-up')).to.have.length(2);
    paused = true;
    play.lastCall.thisValue.dispatchEvent(new Event('ended'));
    await rendered();
    expect(parts(game, 'face-up')).to.have.length(0);
  });

  it('comes from an H5P file in a format that the browser plays, under one fingerprint', async () => {
    const audio = (name) => ['ogg', 'mpeg'].map((kind) => ({ path: `${name}.${kind}`, mime: `audio/${kind}` }));
    const files = Object.fromEntries(['a.ogg', 'a.mpeg', 'b.ogg', 'b.mpeg'].map((name) => [`content/${name}`, name]));
    const src = await host('sounds.h5p', h5p({ cards: [{ audio: audio('a') }, { audio: audio('b') }] }, files));
    const made = sinon.spy(URL, 'createObjectURL');
    const canPlay = sinon.stub(HTMLMediaElement.prototype, 'canPlayType');
    sinon.stub(HTMLMediaElement.prototype, 'play').resolves();
    const decks = new Set();
    for (const playable of ['audio/mpeg', 'audio/ogg']) {
      canPlay.callsFake((type) => (type === playable ? 'maybe' : ''));
      const game = await mount(`<clicky-deck src="${src}"></clicky-deck>`);
      await activate(part(game, 'card'));
      expect(made.lastCall.args[0].type).to.equal(playable);
      decks.add(game.record.deck);
    }
    expect(decks.size).to.equal(1);
  });
});

describe('The work of reading a deck', () => {
  it('is not repeated for slotted content or other settings', async () => {
    const game = await mount('<clicky-deck><ul><li>a<li>b</ul><p slot="footer">x</p></clicky-deck>');
    const readings = sinon.spy(game.querySelector('li'), 'childNodes', ['get']);
    game.querySelector('p').textContent = 'y';
    game.append(Object.assign(document.createElement('p'), { slot: 'help' }));
    Object.assign(game, { theme: 'dark', cardCount: 2 });
    await rendered();
    expect([game.phase, readings.get.callCount]).to.eql(['ready', 0]);
  });

  it('does not grow with the square of a list that is appended item by item', async () => {
    fakeClock();
    const game = await mount('<clicky-deck card-count="100"><ul><li>a<li>b</ul></clicky-deck>');
    const readings = sinon.spy(game.querySelector('li'), 'childNodes', ['get']);
    for (let item = 0; item < 1000; item++) {
      game.firstChild.append(Object.assign(document.createElement('li'), { textContent: item }));
      await rendered();
    }
    await tick(100);
    expect(readings.get.callCount).to.be.below(60);
    expect(parts(game, 'card')).to.have.length(100);
  });
});
