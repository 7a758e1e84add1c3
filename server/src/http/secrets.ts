import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { Refusal } from './refusal.js';

/** Only letters and digits, so that a double click selects it and no chat program cuts a link at it. */
export function newSecret(): string {
  return randomBytes(20).toString('hex');
}

/** A secret is random, so it needs no salt or slow hash. */
export function hashOf(secret: string | Uint8Array): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** The hash of the secret that an `Authorization` header bears. Throws if it bears none. */
export function bearerHashIn(header: string | undefined): string {
  const token = /^Bearer +(.+)$/i.exec(header ?? '')?.[1];
  if (token) return hashOf(token);
  throw new Refusal(401, 'no-token', 'This needs a token: send "Authorization: Bearer <token>".');
}

export function isSameHash(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(one), Buffer.from(other));
}
