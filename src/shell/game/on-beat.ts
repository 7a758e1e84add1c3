// Features for a game that keeps time with its music. Its rules have the option `bpm: tempo`, which these fill in.
import type { Setup } from '../../core/rules.js';
import type { Feature } from './feature.js';

/**
 * With music, the game's own steps fall on its beat. A change of music does not end a game: it keeps the tempo that it
 * began with, which its state has to hold in `options`.
 */
export const stepsOnBeat: Feature = {
  attach({ game, music }) {
    const begun = (): Setup<{ bpm: number | null }> | undefined =>
      game.phase === 'ready' ? undefined : (game.state as never);
    music.following = () => ({ follow: 'steps' });
    return {
      obstacle: () => (music.finding && !begun() ? 'loading' : undefined),
      terms: ({ options }) => ({ options: { ...options, bpm: (begun()?.options ?? music.beat)?.bpm ?? null } }),
    };
  },
};

export interface BeatTools {
  /**
   * Makes a move as of an input event's time stamp. Where the track's beat is in doubt, the player's taps settle it, and
   * the game's clock may skip ahead by less than a beat. It then returns the beat that it skipped to.
   */
  playOnBeat(move: number, stamp: number): number | undefined;
}

/** While `when` holds of the attributes, the player taps along, and there is no game without a beat. With no `music`, it is `chiptune`. */
export function tapsOnBeat<Settings>(when: (settings: Settings) => boolean): Feature<unknown, BeatTools> {
  return {
    attach({ game, settings, music }) {
      const onBeat = (): boolean => when(settings.values as Settings);
      music.following = () => (onBeat() ? { follow: 'taps', fallback: 'chiptune' } : undefined);
      return {
        tools: {
          playOnBeat(move, stamp) {
            const atMs = game.timeOf(stamp);
            const { playTap } = music.opened;
            return playTap ? playTap(move, atMs, game) : void game.play(move, atMs);
          },
        },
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
}
