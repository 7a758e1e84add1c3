// The site's scripts that a game needs, and no others.
import { choiceOf, gamesIn } from './activities/offer.js';
import type { Game } from './game.js';

export const ACTIVITIES_SCRIPT = 'scripts/activities.js';

export function gameScriptsOf(game: Game): string[] {
  return [...gamesIn(game).map(({ tag }) => `dist/${tag}.js`), ...(choiceOf(game).length ? [ACTIVITIES_SCRIPT] : [])];
}

/** The first card can show without these. */
export function companionScriptsOf({ handIn, leaderboard }: Game): string[] {
  return [handIn && 'dist/game-report.js', leaderboard && 'dist/game-leaderboard.js'].filter((path) => path !== false);
}
