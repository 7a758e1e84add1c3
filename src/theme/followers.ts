// The colours that follow from a page's tokens, where CSS cannot tell. A token that the page has set is never changed.
import { contrast, inkNeeded, isDark, LEGIBLE, type Measured } from './measure.js';

/** Between these luminances, text has no contrast to spare for a tint of its own colour. */
const MIDTONES = [0.12, 0.26];
/** Fills that are nearer than this run into each other. */
const APART = 1.5;
/** The usual text of a card is kept only where it has this contrast. */
const CRISP = 7;

export interface Followers {
  /** The `--_` properties that it reads. */
  leaders: string[];
  /** `override` sets a `--_` property, or with `false` leaves it to the style sheet. */
  set(read: (name: string) => Measured, override: (name: string, value: string | false) => void): void;
}

export function inkOn(fill: Measured): string {
  return isDark(fill) ? '#fff' : '#000';
}

/** Gives a fill an ink of its own, if the one that suits what it lies on does not suit it. */
export function ownInk(fill: Measured, under: Measured): string | false {
  return fill.alpha >= 0.5 && contrast(fill.luminance, isDark(under) ? 1 : 0.01) < CRISP && inkOn(fill);
}

export const frameFollowers: Followers = {
  leaders: ['solid', 'accent', 'card-face', 'good', 'bad', 'prompt'],

  set(read, override) {
    const [ground, accent, card, good, bad, prompt] = this.leaders.map(read);
    const isMidtone = ground.luminance > MIDTONES[0] && ground.luminance < MIDTONES[1];

    override('on-surface', inkOn(ground));
    override('on-accent', inkOn(accent));
    override('usual-tint', isMidtone && (isDark(ground) ? '#0003' : '#fff4'));
    override('rim', contrast(accent.luminance, ground.luminance) < APART && 'currentColor');
    override('usual-card-text', ownInk(card, ground));
    override('on-prompt', ownInk(prompt, card));

    for (const [name, mark] of Object.entries({ good, bad })) {
      const legible = `color-mix(in srgb-linear,var(--_${name}),${inkOn(ground)} ${inkNeeded(mark, ground) * 100}%)`;
      override(`on-${name}`, inkOn(mark));
      override(`${name}-text`, contrast(mark.luminance, ground.luminance) < LEGIBLE && legible);
    }
  },
};
