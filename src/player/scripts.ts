import { choiceOf, gamesIn } from './activities/offer.js';
import type { Game } from './game.js';

export const ACTIVITIES_SCRIPT = 'scripts/activities.js';

/** The site's scripts that a game needs, and no others. */
export function scriptsOf(game: Game): string[] {
  const kinds = gamesIn(game).map(({ tag }) => tag);
  const tags = [...kinds, game.handIn && 'game-report', game.leaderboard && 'game-leaderboard'].filter(Boolean);
  return [...tags.map((tag) => `dist/${tag}.js`), ...(choiceOf(game).length ? [ACTIVITIES_SCRIPT] : [])];
}
