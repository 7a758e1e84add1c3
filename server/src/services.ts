import type { Rules } from '../../src/internal/games.js';
import type { AuthorStore } from './authors/store.js';
import type { Claims } from './campaigns/claims.js';
import type { CampaignStore } from './campaigns/store.js';
import type { Visits } from './campaigns/visits.js';
import type { Config } from './config.js';
import type { GameStore } from './games/store.js';
import type { Limiter } from './http/limiter.js';
import type { Markers } from './results/markers.js';
import type { ResultStore } from './results/store.js';
import type { Moderation } from './scores/moderation.js';
import type { ScoreStore } from './scores/store.js';

/** What the routes work with. */
export interface Services {
  config: Config;
  limiter: Limiter;
  outsideGames: Rules[];
  scores: ScoreStore;
  moderation: Moderation;
  authors: AuthorStore;
  games: GameStore;
  results: ResultStore;
  markers: Markers;
  campaigns: CampaignStore;
  visits: Visits;
  claims: Claims;
}
