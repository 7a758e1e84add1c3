import {
  activate,
  box,
  expect,
  fakeClock,
  mount,
  part,
  parts,
  rendered,
  said,
  textOf,
  until,
} from '../support/page.js';
import { cardName, failLevel } from '../support/players.js';

const languageOf = (game) => part(game, 'frame')?.lang;

describe('Languages', () => {
  it('follow the nearest lang live, through shadow roots; pt-BR finds pt', async () => {
    const outer = document.body.appendChild(box());
    outer.lang = 'pt-BR';
    outer.attachShadow({ mode: 'open' }).innerHTML =
      '<div><reflex-pad min-goal="6.2" max-goal="6.2"></reflex-pad></div>';
    const game = outer.shadowRoot.querySelector('reflex-pad');
    await until(() => languageOf(game) === 'pt-BR');
    expect([textOf(game, 'reset'), textOf(game, 'goal')]).to.eql(['Novo jogo', '6,2']);
    game.parentNode.lang = 'JA';
    await until(() => textOf(game, 'reset') === '新しいゲーム');
    game.parentNode.removeAttribute('lang');
    outer.lang = 'fr';
    outer.lang = 'en-GB';
    await until(() => languageOf(game) === 'en-GB');
    expect([textOf(game, 'reset'), textOf(game, 'goal')]).to.eql(['New game', '6.2']);
  });

  it('tell Traditional Chinese from Simplified, and know Norwegian by each of its tags', async () => {
    const names = {
      zh: '静音',
      'zh-Hans-HK': '静音',
      'zh-TW': '靜音',
      'zh-HK': '靜音',
      'zh-Hant': '靜音',
      no: 'Lyd av',
      'nb-NO': 'Lyd av',
      nn: 'Lyd av',
    };
    for (const [lang, mute] of Object.entries(names)) {
      const game = await mount(`<simon-board lang="${lang}"></simon-board>`);
      await until(() => languageOf(game) === lang);
      expect(part(game, 'mute').ariaLabel, lang).to.equal(mute);
    }
  });

  it('give English, marked as English, for an unknown or malformed tag', async () => {
    for (const lang of ['sw', 'not a tag', '', 'valueOf']) {
      const game = await mount(`<clicky-deck lang="${lang}"><ul><li>ord<li>bok</ul></clicky-deck>`);
      expect([languageOf(game), part(game, 'mute').ariaLabel]).to.eql(['en', 'Mute']);
      expect(part(game, 'face').querySelector('[lang]').lang).to.equal(lang);
    }
  });

  it('translate gem names and announcements, with the plural that Intl picks', async () => {
    const gems = await mount('<clicky-deck lang="de" card-count="24"></clicky-deck>');
    await until(() => languageOf(gems) === 'de');
    expect(parts(gems, 'card').map((card) => cardName(card).split(',')[0])).to.include('Rubinherz');
    gems.remove();
    fakeClock();
    const simon = await mount('<simon-board lang="pl" lives="6"></simon-board>');
    await until(() => languageOf(simon) === 'pl');
    await activate(part(simon, 'start'));
    const heard = [];
    for (let mistakes = 0; mistakes < 5; mistakes++) heard.push(await failLevel(simon).then(() => said(simon)));
    expect([heard[0], heard[1], heard[4]]).to.eql([
      'Błąd. Zostało 5 żyć.',
      'Błąd. Zostały 4 życia.',
      'Błąd. Zostało 1 życie.',
    ]);
  });

  it('let messages override any text, as text, and pass over a bad one', async () => {
    const game = await mount('<clicky-deck lang="es"></clicky-deck>', {
      messages: { correct: '<b>Yes</b>', card: '{position}/{count}', clickyHelp: 7 },
    });
    await until(() => languageOf(game) === 'es');
    await activate(part(game, 'card'));
    expect([textOf(game, 'status'), part(game, 'card').ariaLabel]).to.eql(['<b>Yes</b>', '1/12']);
    expect(textOf(game, 'help')).to.match(/^Pulsa/);
    game.messages = null;
    await rendered();
    expect(textOf(game, 'status')).to.equal('¡Has acertado!');
  });
});
