import { TRANSLATIONS } from '../../lib/generated/languages.js';
import { win } from '../../lib/testing.js';
import { faultsOf, pageIn } from '../support/fit.js';
import { activate, expect, frames, part, TAGS, until } from '../support/page.js';

const RIGHT_TO_LEFT = ['ar', 'fa', 'he'];

describe('On a phone of 320 by 568', () => {
  for (const lang of Object.keys(TRANSLATIONS)) {
    it(`every game fits in ${lang}, before its start and at its end, and so does its leaderboard`, async () => {
      const games = TAGS.map((tag) => `<${tag} id="${tag}" seed="fit" muted no-storage></${tag}>`).join('');
      const direction = RIGHT_TO_LEFT.includes(lang) ? 'rtl' : 'ltr';
      const page = await pageIn(
        [320, 568],
        `<div lang="${lang}" dir="${direction}">${games}<game-leaderboard for="simon-board"></game-leaderboard></div>`,
      );
      const faults = [];
      async function check(element, when) {
        await until(() => part(element, 'frame')?.lang === lang);
        await frames();
        faults.push(...faultsOf(element).map((fault) => `${element.localName}, ${when}: ${fault}`));
      }
      for (const tag of TAGS) {
        const game = page.getElementById(tag);
        game.scrollIntoView();
        await check(game, 'ready');
        if (tag === 'flash-deck') {
          await activate(part(game, 'reveal'));
          await check(game, 'turned');
        }
        await win(game);
        await check(game, 'won');
      }
      await check(page.querySelector('game-leaderboard'), 'with a score');
      expect(faults).to.eql([]);
    });
  }
});
