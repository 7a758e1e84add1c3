import { serve } from '@hono/node-server';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readConfig, type Environment } from './config.js';
import { openDatabase } from './database.js';
import { loadOutsideGames } from './outside-games.js';
import { routes } from './routes.js';
import { Store } from './store.js';

export interface ScoreServer {
  url: string;
  /** Answers the requests in hand, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(environment: Environment): Promise<ScoreServer> {
  const config = readConfig(environment);
  const outsideGames = config.rulesModule ? await loadOutsideGames(config.rulesModule) : [];
  const db = await openDatabase(config.database);
  const { fetch } = routes(new Store(db), config, outsideGames);
  const server = serve({ fetch, port: config.port, hostname: config.host }) as Server;
  await once(server, 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
    async stop() {
      await once(server.close(), 'close');
      await db.destroy();
    },
  };
}
