import type { MiddlewareHandler } from 'hono';
import { OWNER } from '../../../src/publishing/protocol.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import type { GameRow } from './listing.js';
import { refuseGame } from './store.js';

export interface WithGame {
  Variables: { game: GameRow };
}

/** Finds the route's game, for those who may have it. It comes before a body is read. */
export function gameFor(who: 'author' | 'author or owner', { authors, games }: Services): MiddlewareHandler<WithGame> {
  return async (context, next) => {
    const { id } = await authors.identify(context.req.header('authorization'));
    const game = (await games.find(context.req.param('id') as string)) ?? refuseGame();
    if (id !== game.author && !(id === OWNER && who === 'author or owner'))
      throw new Refusal(403, 'wrong-token', 'This game is another author’s.');
    context.set('game', game);
    await next();
  };
}
