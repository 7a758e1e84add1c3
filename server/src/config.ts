import type { Limits } from '../../src/publishing/protocol.js';

export interface Config {
  port: number;
  host: string;
  /** A file's path, or a PostgreSQL URL. */
  database: string;
  adminToken?: string;
  /** The origin that visitors use, if the server cannot tell it. */
  publicUrl?: string;
  limits: Limits;
  /** The sites whose pages may call. Absent: any. */
  origins?: string[];
  /** Saves a minute from one address. */
  rateLimit: number;
  /** How many proxies of the owner's stand in front. */
  proxyHops: number;
  /** The path of a module that exports outside games' rules. */
  rulesModule?: string;
}

export type Environment = Record<string, string | undefined>;

function wholeNumber(environment: Environment, name: string, fallback: number, least: number): number {
  const value = Number(environment[name] || fallback);
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new Error(`${name} is "${environment[name]}", and has to be a whole number from ${least}.`);
}

function originOf(name: string, address: string): string {
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new Error(`${name} holds "${address}", which is not an origin such as https://example.org.`);
}

function publicUrlOf(address: string): string {
  const origin = originOf('PUBLIC_URL', address);
  if (new URL(address).pathname === '/') return origin;
  throw new Error(`PUBLIC_URL is "${address}". Published games need a host name of their own, with no path after it.`);
}

function databaseOf(address: string): string {
  if (!address.includes('://') || isPostgres(address)) return address;
  throw new Error('DATABASE_URL has to be the path of a file, or begin with postgres://.');
}

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//.test(address);
}

/** An empty variable counts as absent. Throws at a bad one. */
export function readConfig(environment: Environment): Config {
  const origins: string[] = environment.ORIGINS?.match(/[^\s,]+/g) ?? ['*'];
  const bytes = (name: string, megabytes: number): number => 1e6 * wholeNumber(environment, name, megabytes, 1);
  return {
    port: wholeNumber(environment, 'PORT', 8787, 0),
    host: environment.HOST || '127.0.0.1',
    database: databaseOf(environment.DATABASE_URL || 'scores.db'),
    adminToken: environment.ADMIN_TOKEN?.trim() || undefined,
    publicUrl: environment.PUBLIC_URL ? publicUrlOf(environment.PUBLIC_URL) : undefined,
    limits: { file: bytes('FILE_MB', 15), game: bytes('GAME_MB', 50), author: bytes('AUTHOR_MB', 500) },
    origins: origins.includes('*') ? undefined : origins.map((address) => originOf('ORIGINS', address)),
    rateLimit: wholeNumber(environment, 'RATE_LIMIT', 600, 1),
    proxyHops: wholeNumber(environment, 'PROXY_HOPS', 0, 0),
    rulesModule: environment.RULES || undefined,
  };
}
