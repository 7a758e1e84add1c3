import { appOf } from './app.js';
import { adminTokenOf } from './authors/admin-token.js';
import { AuthorStore } from './authors/store.js';
import { Claims } from './campaigns/claims.js';
import { CampaignStore } from './campaigns/store.js';
import { Visits } from './campaigns/visits.js';
import { readConfig, type Environment } from './config.js';
import { openDatabase } from './database/open.js';
import { GameStore } from './games/store.js';
import { Limiter } from './http/limiter.js';
import { listen } from './http/listener.js';
import { checkSite } from './pages/site.js';
import { Markers } from './results/markers.js';
import { ResultStore } from './results/store.js';
import { Moderation } from './scores/moderation.js';
import { loadOutsideGames } from './scores/outside-games.js';
import { ScoreStore } from './scores/store.js';

export interface ScoreServer {
  url: string;
  /** What to tell its owner. */
  greeting: string;
  /** Answers the requests in hand, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(environment: Environment): Promise<ScoreServer> {
  const config = readConfig(environment);
  const outsideGames = config.rulesModule ? await loadOutsideGames(config.rulesModule) : [];
  const db = await openDatabase(config.database);
  const adminToken = adminTokenOf(db, config.adminToken);
  const games = new GameStore(db, config.limits);
  const app = appOf({
    config,
    outsideGames,
    limiter: new Limiter(config),
    scores: new ScoreStore(db),
    authors: new AuthorStore(db, adminToken),
    moderation: new Moderation(db),
    games,
    markers: new Markers(games),
    campaigns: new CampaignStore(db),
    visits: new Visits(db),
    claims: new Claims(db),
    results: new ResultStore(db),
  });
  const { url, close } = await listen(app, config.port, config.host);
  // Only now, since a start that fails would keep a token that nobody has seen.
  const made = await adminToken.makeIfNone();
  const admin = `${config.publicUrl ?? url}/admin`;
  const lines = [
    `The Playtag server is at ${url}`,
    made
      ? `Open this link to make keys for authors. Keep it: it holds your admin token, and is shown only once.\n${admin}#token=${made}`
      : `Authors’ keys are made at ${admin}`,
    checkSite(),
  ];
  return { url, greeting: lines.filter(Boolean).join('\n'), stop: () => close().then(() => db.close()) };
}
