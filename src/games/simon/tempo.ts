import type { Feature } from '../../shell/game/feature.js';
import type { SimonState } from './rules.js';

/** With music, the steps fall on its beat. A change of music does not end a game: it keeps the tempo that it began with. */
export const tempo: Feature = {
  attach({ game, music }) {
    const begun = (): SimonState | undefined => (game.phase === 'ready' ? undefined : (game.state as SimonState));
    music.following = () => ({ follow: 'steps' });
    return {
      obstacle: () => (music.finding && !begun() ? 'loading' : undefined),
      terms: ({ options }) => ({ options: { ...options, bpm: (begun()?.options ?? music.beat)?.bpm ?? null } }),
    };
  },
};
