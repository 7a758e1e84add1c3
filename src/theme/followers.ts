// The colours that follow from a page's tokens, where CSS cannot tell. A token that the page has set is never changed.
import { onDark, onLight } from './colours.js';
import { contrast, inkNeeded, isDark, LEGIBLE, sharesHue, type Measured } from './measure.js';

/** Between these luminances, text has no contrast to spare for a tint of its own colour. */
const MIDTONES = [0.12, 0.26];
/** Fills that are nearer than this run into each other. */
const APART = { fromSurface: 1.5, fromCard: 2.4 };
/** The usual text of a card is kept only where it has this contrast. */
const CRISP = 7;

/** Sets a `--_` property, or with `false` leaves it to the style sheet. */
type Override = (name: string, value: string | false) => void;

function inkOn(fill: Measured): string {
  return isDark(fill) ? '#fff' : '#000';
}

/** Gives a fill an ink of its own, if the one that suits what it lies on does not suit it. */
function ownInk(fill: Measured, under: Measured): string | false {
  return fill.alpha >= 0.5 && contrast(fill.luminance, isDark(under) ? 1 : 0.01) < CRISP && inkOn(fill);
}

/** The `--_` properties that `setFollowers` reads. */
export const LEADERS = ['solid', 'accent', 'card-face', 'good', 'bad', 'prompt', 'answer', 'chosen'];

/** The last step reads what those before it have set. */
export function setFollowers(read: (name: string) => Measured, override: Override): void {
  const [ground, accent, card] = ['solid', 'accent', 'card-face'].map(read);
  const marks = { good: read('good'), bad: read('bad') };
  const isMidtone = ground.luminance > MIDTONES[0] && ground.luminance < MIDTONES[1];
  const misleads = sharesHue(accent, marks.good) || sharesHue(accent, marks.bad);

  override('on-surface', inkOn(ground));
  override('on-accent', inkOn(accent));
  override('usual-tint', isMidtone && (isDark(ground) ? '#0003' : '#fff4'));
  override('rim', contrast(accent.luminance, ground.luminance) < APART.fromSurface && 'currentColor');
  override('usual-card-text', ownInk(card, ground));
  override('mark', (misleads || contrast(accent.luminance, card.luminance) < APART.fromCard) && 'var(--_card-text)');

  for (const name of ['good', 'bad'] as const) {
    const mark = marks[name];
    const legible = `color-mix(in srgb-linear,var(--_${name}),${inkOn(ground)} ${inkNeeded(mark, ground) * 100}%)`;
    override(`on-${name}`, inkOn(mark));
    override(`${name}-text`, contrast(mark.luminance, ground.luminance) < LEGIBLE && legible);
    override(
      `card-${name}`,
      isDark(card) !== isDark(ground) && `var(--game-${name},${(isDark(card) ? onDark : onLight)[name]})`,
    );
  }
  const [prompt, answer, chosen] = ['prompt', 'answer', 'chosen'].map(read);
  override('on-prompt', ownInk(prompt, card));
  override('on-answer', ownInk(answer, card));
  override('on-chosen', inkOn(chosen));
}
