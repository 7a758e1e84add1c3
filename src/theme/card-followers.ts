// The colours that follow on cards that are chosen, right, wrong or answers. Only games that show those carry this.
import { onDark, onLight } from './colours.js';
import { inkOn, ownInk, type Followers } from './followers.js';
import { contrast, isDark, sharesHue } from './measure.js';

/** A fill that is nearer than this to the card's runs into it. */
const APART = 2.4;

export const cardFollowers: Followers = {
  leaders: ['answer', 'chosen'],

  // The last step reads what those before it have set.
  set(read, override) {
    const [ground, accent, card, good, bad] = ['solid', 'accent', 'card-face', 'good', 'bad'].map(read);
    const misleads = sharesHue(accent, good) || sharesHue(accent, bad);
    override('mark', (misleads || contrast(accent.luminance, card.luminance) < APART) && 'var(--_card-text)');
    for (const name of ['good', 'bad'] as const) {
      const usual = (isDark(card) ? onDark : onLight)[name];
      override(`card-${name}`, isDark(card) !== isDark(ground) && `var(--game-${name},${usual})`);
    }
    const [answer, chosen] = ['answer', 'chosen'].map(read);
    override('on-answer', ownInk(answer, card));
    override('on-chosen', inkOn(chosen));
  },
};
