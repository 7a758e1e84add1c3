import { entries, save } from '../support/leaderboard.js';
import { luminance } from '../support/colours.js';
import { box, expect, fakeClock, frames, loaded, mount, part, parts, TAGS, THEMES, until } from '../support/page.js';
import { shortGame, win } from '../support/players.js';

const isDark = (game) => luminance(getComputedStyle(part(game, 'frame')).backgroundColor) < 0.1;

describe('Themes and tokens', () => {
  it("follow the page's colour scheme and font, unless a theme is set", async () => {
    const game = await mount('<simon-board></simon-board>');
    expect(isDark(game)).to.equal(false);
    game.parentNode.style.cssText += 'color-scheme:dark;font-family:cursive';
    expect([isDark(game), getComputedStyle(part(game, 'start')).fontFamily]).to.eql([true, 'cursive']);
    game.theme = 'light';
    await frames();
    expect(isDark(game)).to.equal(false);
  });

  it('have card backs of their own', async () => {
    const emblems = new Set();
    for (const theme of THEMES.filter((each) => each !== 'dark')) {
      const game = await mount(`<memory-grid theme="${theme}"></memory-grid>`);
      const emblem = () => getComputedStyle(part(game, 'back'), '::before').clipPath;
      await until(() => !emblems.has(emblem()));
      emblems.add(emblem());
    }
    expect(emblems.size).to.equal(6);
  });

  it('let a token on an ancestor win over the theme', async () => {
    const game = await mount('<memory-grid theme="xmas"></memory-grid><simon-board theme="xmas"></simon-board>');
    const simon = game.nextElementSibling;
    game.parentNode.style.cssText += `--game-font:fantasy;--game-surface:rgb(1,2,3);--game-text:rgb(4,5,6);--game-accent:rgb(7,8,9);
      --game-radius:3px;--game-gap:2px;--game-card-back:linear-gradient(red,blue);--game-pad-2:var(--game-pad-1);--game-pad-1:navy`;
    expect(getComputedStyle(part(game, 'frame'))).to.include({
      fontFamily: 'fantasy',
      backgroundColor: 'rgb(1, 2, 3)',
      color: 'rgb(4, 5, 6)',
    });
    expect(getComputedStyle(part(simon, 'start'))).to.include({
      backgroundColor: 'rgb(7, 8, 9)',
      borderTopLeftRadius: '3px',
    });
    expect(getComputedStyle(part(game, 'board')).columnGap).to.equal('2px');
    expect(getComputedStyle(part(game, 'back'), '::after').backgroundImage).to.include('linear-gradient');
    const [first, second] = parts(simon, 'pad').map((pad) => getComputedStyle(pad.querySelector('path')).fill);
    expect(first).to.equal(second);
  });
});

describe('Hostile pages', () => {
  const AGGRESSIVE = `<style>.hostile * { box-sizing: content-box !important; line-height: 4 !important; letter-spacing: 1em !important;
    white-space: nowrap; text-indent: -999em; text-transform: uppercase; color: red !important; margin: 0; border: 0 }
    button, p, svg, span, dl, li { display: none !important }</style>`;
  const PLACES = {
    'under aggressive global CSS': (page, markup) => (
      (page.innerHTML = `${AGGRESSIVE}<div class="hostile">${markup}</div>`),
      page
    ),
    'inside another shadow root': (page, markup) =>
      Object.assign(page.attachShadow({ mode: 'closed' }), { innerHTML: markup }),
    'in a details element that was closed': (page, markup) => ((page.innerHTML = `<details>${markup}</details>`), page),
    'in a dialog': (page, markup) => ((page.innerHTML = `<dialog>${markup}</dialog>`), page),
    'in a flex row': (page, markup) => ((page.innerHTML = `<div style="display:flex">${markup}</div>`), page),
  };

  for (const [place, put] of Object.entries(PLACES)) {
    it(`every game has its usual size and can be won ${place}`, async () => {
      fakeClock();
      for (const tag of TAGS) {
        const page = document.body.appendChild(box());
        const root = put(page, shortGame(tag));
        const game = root.querySelector(tag);
        await loaded(game);
        await frames();
        root.querySelector('dialog')?.showModal();
        root.querySelector('details')?.setAttribute('open', '');
        await frames();
        expect([game.offsetWidth >= 480, game.offsetHeight, part(game, 'board').offsetHeight > 150], tag).to.eql([
          true,
          Math.min(604, innerHeight - 16),
          true,
        ]);
        await win(game);
        expect(game.phase).to.equal('won');
        page.remove();
      }
    });

    it(`a leaderboard and a report find their game, and keep their looks, ${place}`, async () => {
      fakeClock();
      const companions = '<game-leaderboard for="g"></game-leaderboard><game-report for="g" download></game-report>';
      const markup = `<div>${shortGame('match-board', 'id="g"')}${companions}</div>`;
      const root = put(document.body.appendChild(box()), markup);
      const [game, board, report] = root.querySelector('match-board').parentNode.children;
      await loaded(game);
      root.querySelector('dialog')?.showModal();
      root.querySelector('details')?.setAttribute('open', '');
      await win(game);
      await save(board, 'Ada');
      await frames();
      expect([entries(board), part(report, 'download').ariaDisabled]).to.eql([[`Ada ${game.score}`], null]);
      for (const piece of [part(board, 'entry'), part(board, 'share'), part(report, 'download')]) {
        const { letterSpacing, textTransform, textIndent } = getComputedStyle(piece);
        const frame = part(piece.getRootNode().host, 'frame');
        expect([letterSpacing, textTransform, textIndent]).to.eql(['normal', 'none', '0px']);
        expect([piece.offsetHeight, frame.scrollWidth - frame.clientWidth]).to.satisfy(
          ([height, spill]) => height >= 44 && height < 60 && spill <= 0,
        );
      }
    });
  }

  it('two copies of the kit share a page', async () => {
    fakeClock();
    const first = customElements.get('simon-board');
    const { SimonBoard } = await import('../../dist/simon-board.js');
    await import('../../dist/playtag.js?again');
    expect([customElements.get('simon-board') === first, SimonBoard === first]).to.eql([true, false]);
    const game = await mount(shortGame('simon-board'));
    await win(game);
    expect(game.phase).to.equal('won');
  });
});
