import { replay } from '../../lib/rules.js';
import { lose, win } from '../../lib/testing.js';
import { activate, box, endOf, eventsOf, expect, fakeClock, host, mount, part, textOf } from '../support/page.js';
import { makeMove } from '../support/players.js';

const GAMES = [
  '<simon-board no-restart>',
  '<simon-board no-restart mode="reverse" difficulty="hard" pads="2" music="carol">',
  '<memory-grid time-limit="1" lang="ar">',
  '<memory-grid pairs="2,20" preview="5" players="2" opponent="easy">',
  '<clicky-deck>',
  '<clicky-deck card-count="2,24">',
  '<reflex-pad>',
  '<reflex-pad mode="react" tolerance="0.001">',
  '<reflex-pad mode="beat" bpm="187.3" tolerance="0.001">',
];

const failureOf = (playing) => playing.then(null, ({ message }) => message);

describe('playtag/testing', () => {
  for (const clock of ['real', 'fake']) {
    for (const markup of GAMES) {
      it(`wins, loses and wins ${markup} on a ${clock} clock, with records that replay`, async () => {
        if (clock === 'fake') fakeClock();
        const game = await mount(markup, { wait: false, muted: true, seed: 'testing' });
        for (const [play, outcome] of [
          [win, 'won'],
          [lose, 'lost'],
          [win, 'won'],
        ]) {
          const detail = await play(game);
          expect([game.phase, { type: 'game-end', ...detail }]).to.eql([outcome, endOf(game)]);
          expect(replay(detail.record)).to.include({ outcome, score: detail.score });
          expect(detail.grade === 100).to.equal(outcome === 'won');
        }
        expect(eventsOf(game, 'game-end')).to.have.length(3);
        expect(eventsOf(game, 'game-move').length).to.be.above(5);
      });
    }
  }

  it('continues a paused game, and has rendered the end when it resolves', async () => {
    const game = await mount('<memory-grid></memory-grid>');
    await makeMove(game);
    await activate(part(game, 'pause'));
    await win(game);
    expect([eventsOf(game, 'game-start').length, textOf(game, 'title')]).to.eql([1, 'You win!']);
  });

  it('waits for a deck', async () => {
    const game = await mount(`<memory-grid src="${await host('two.csv', 'a,b\nc,d')}"></memory-grid>`, { wait: false });
    expect((await win(game)).stats.pairs).to.equal(2);
  });

  it('says why it cannot', async () => {
    const interrupted = await mount('<clicky-deck></clicky-deck>');
    interrupted.addEventListener('game-move', () => interrupted.reset());
    expect(await failureOf(win(interrupted))).to.match(/interrupted/);
    expect(await failureOf(lose(await mount('<memory-grid></memory-grid>')))).to.match(/rules do not allow/);
    expect(await failureOf(win(await mount('<memory-grid><ul></ul></memory-grid>')))).to.match(/deck is empty/);
    expect(await failureOf(win(document.createElement('memory-grid')))).to.match(/in the page/);
    expect(await failureOf(win(document.body.appendChild(box())))).to.match(/is not a game/);
  });
});
