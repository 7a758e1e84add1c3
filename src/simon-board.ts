import { settings, variants } from './games/simon/options.js';
import { rules, type SimonStats } from './games/simon/rules.js';
import { styles } from './games/simon/styles.js';
import { texts } from './games/simon/texts.js';
import { view } from './games/simon/view.js';
import { stepsOnBeat } from './kit.js';
import { arrowKeys, assembleGame, inRing } from './kit/built-in.js';

/**
 * Pads light and sound in a growing sequence, which the player repeats. The score is the levels completed.
 * `easy` is 4 pads and 8 levels. `hard` is the original toy's pace, and 3 seconds without a press is a mistake.
 * The custom state `listening` is set while it is the player's turn. `stats` is `{ mistakes }`, and `grade` is the share
 * of levels completed. `game-move` also has `pad` and `expected`, from 1; `pad` is `null` when time ran out.
 * After a pause the sequence is shown again. A second tap on a pad within 0.35 s counts only if the sequence repeats there.
 *
 * @csspart console - The round body, which is also the `board`.
 * @csspart segment - A pad's coloured arc, as SVG.
 * @csspart pad - A pad.
 * @csspart lit - A pad, while it is lit.
 * @csspart mark - A pad's shape.
 * @csspart hub - The middle of the console.
 * @csspart display - The level, `--`, `WIN` or `LOST`.
 * @csspart level - The level, in the bar of figures.
 * @csspart start - The Start button.
 * @csspart strict - The button that starts a game with one life.
 * @csspart lives - The lives left.
 */
export const SimonBoard = assembleGame({
  rules,
  view,
  styles,
  texts,
  settings,
  uses: [stepsOnBeat, arrowKeys(inRing)],
  variants,
});
export type SimonBoard = InstanceType<typeof SimonBoard>;
export type { SimonOptions, SimonSettings } from './games/simon/options.js';
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'simon-board': SimonBoard;
  }
  interface PlaytagGames {
    'simon-board': { move: { pad: number | null; expected: number }; end: { stats: SimonStats } };
  }
}
