import type { Context } from 'hono';
import { OWNER } from '../../../src/publishing/protocol.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import type { Entry } from './entries.js';
import type { Board } from './moderation.js';

/** A board is the admin's to look after, and a published game's is its author's too. */
export async function ownBoard({ authors, moderation, games }: Services, context: Context, id: string): Promise<Board> {
  const author = await authors.identify(context.req.header('authorization'));
  if (author.id === OWNER) return moderation.board(id);
  // A published game's boards begin with its id.
  const game = id.includes('.') ? await games.find(id.split('.')[0]) : undefined;
  if (game?.author === author.id) return moderation.board(id);
  throw new Refusal(403, 'wrong-token', 'This board is not one of your games’.');
}

export async function entryAt({ scores }: Services, context: Context): Promise<Entry> {
  const entry = await scores.entry(context.req.param('entry') as string);
  if (entry) return entry;
  throw new Refusal(404, 'no-entry', 'There is no such entry. It may have been removed.');
}
