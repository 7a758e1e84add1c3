// Where the rules that are played differ from the attributes.
import type { Feature } from '../../shell/game/feature.js';
import { complaint } from '../../shell/element/settings.js';
import { warner } from '../../shell/element/warn.js';
import { options as table, type ReflexOptions } from './options.js';

/** One goal that is set carries the other's default with it. Two that cross are both ignored. */
export const goalRange: Feature = {
  attach({ element, settings }) {
    const warn = warner(element);
    function mended({ minGoal, maxGoal }: ReflexOptions): Partial<ReflexOptions> {
      if (minGoal <= maxGoal) return {};
      if (!settings.given('maxGoal')) return { maxGoal: minGoal };
      if (!settings.given('minGoal')) return { minGoal: maxGoal };
      warn(complaint('minGoal', minGoal, `at most max-goal, which is ${maxGoal}`));
      return { minGoal: table.minGoal.fallback, maxGoal: table.maxGoal.fallback };
    }
    return { terms: ({ options }) => ({ options: { ...options, ...mended(options as ReflexOptions) } }) };
  },
};

/** Beat mode takes its tempo from the music, and cannot be played without one. */
export const tempo: Feature = {
  attach({ settings, music }) {
    const onBeat = (): boolean => settings.values.mode === 'beat';
    music.following = () => (onBeat() ? { follow: 'taps', fallback: 'chiptune' } : undefined);
    return {
      obstacle() {
        if (!onBeat() || music.beat) return undefined;
        if (music.finding) return 'loading';
        const { problem, unreachable } = music.opened;
        return { code: 'no-beat', message: `${problem} Set bpm to play this in beat mode.`, transient: unreachable };
      },
      terms: ({ options }) => ({ options: { ...options, bpm: music.beat?.bpm ?? null } }),
    };
  },
};
