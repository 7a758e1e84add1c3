import type { Context } from 'hono';
import type { Config } from '../config.js';

/** Where visitors reach this server. */
export function ownOrigin(context: Context, { publicUrl, proxyHops }: Config): string {
  if (publicUrl) return publicUrl;
  const isSecure = proxyHops > 0 && context.req.header('x-forwarded-proto')?.startsWith('https');
  return `${isSecure ? 'https' : 'http'}://${new URL(context.req.url).host}`;
}

/** Whether a request is from one of the server's own pages. A proxy may have hidden whether they have HTTPS. */
export function isOwnOrigin(context: Context, origin: string, { publicUrl }: Config): boolean {
  return origin === publicUrl || origin.replace(/^https?:\/\//, '') === context.req.header('host');
}
