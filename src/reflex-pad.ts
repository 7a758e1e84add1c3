import type { ReflexOptions } from './games/reflex/options.js';
import { rules, type ReflexStats } from './games/reflex/rules.js';
import { styles } from './games/reflex/styles.js';
import { texts } from './games/reflex/texts.js';
import { view } from './games/reflex/view.js';
import { ordered, tapsOnBeat } from './kit.js';
import { assembleGame } from './kit/built-in.js';

/**
 * Hold, and let go when the clock reaches the goal. The score is points for closeness, up to 1,000 a round.
 * `easy` doubles the tolerance and `hard` halves it. `stats` is `{ rounds: [{ goalMs, actualMs, hit }] }`, and `grade`
 * is the share of rounds hit. `game-move` also has `goalMs` and `actualMs`, which is `null` as a hold begins. In react and
 * beat mode the goal is 0, and `actualMs` is the time from the signal or the beat. Except in beat mode, a tap within 0.3 s of
 * another is a double tap's second half, and does nothing.
 *
 * @csspart pad - The pad.
 * @csspart plate - The same, by a name that no other game's pad has.
 * @csspart signal - The pad, while it gives the signal in react mode.
 * @csspart pulse - The ring that marks each beat in beat mode.
 * @csspart goal - The goal, in seconds.
 * @csspart clock - The clock. In beat mode it shows the count-in, then how far off each tap was.
 * @csspart caption - Under the clock: the goal of the hold that it shows, or what went wrong in the last round.
 * @csspart results - The row of result boxes.
 * @csspart result - One round's box.
 * @csspart hit - The box of a round that was hit.
 * @csspart miss - The box of a round that was missed.
 * @csspart again - The end screen's button.
 */
export const ReflexPad = assembleGame({
  rules,
  view,
  styles,
  texts,
  uses: [ordered('minGoal', 'maxGoal'), tapsOnBeat<ReflexOptions>(({ mode }) => mode === 'beat')],
});
export type ReflexPad = InstanceType<typeof ReflexPad>;
export type { ReflexOptions };
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'reflex-pad': ReflexPad;
  }
  interface PlaytagGames {
    'reflex-pad': { move: { goalMs: number; actualMs: number | null }; end: { stats: ReflexStats } };
  }
}
