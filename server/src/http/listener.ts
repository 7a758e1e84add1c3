import { serve } from '@hono/node-server';
import type { Hono } from 'hono';
import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PATIENCE_MS } from '../database/fault.js';

/** Long enough for a request that waits for the database to get its answer. */
const GRACE_MS = PATIENCE_MS + 1000;
/** Longer than a proxy keeps an idle connection, or it would now and then send a request down one that is closing. */
const KEEP_ALIVE_MS = 125_000;

export interface Listener {
  url: string;
  /** Takes no more requests, answers those in hand, and cuts off any that is not done in time. */
  close(): Promise<void>;
}

export async function listen({ fetch }: Hono, port: number, hostname: string): Promise<Listener> {
  const server = serve({ fetch, port, hostname, serverOptions: { keepAliveTimeout: KEEP_ALIVE_MS } }) as Server;
  server.on('request', (_, response: ServerResponse) =>
    response.once('close', () => server.listening || server.closeIdleConnections()),
  );
  await once(server, 'listening');
  const { address, family, port: boundPort } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${boundPort}`,
    async close() {
      const timer = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(timer);
    },
  };
}
