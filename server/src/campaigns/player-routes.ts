// What a published game's page asks, for its counts, its leaderboard and its prize.
import { Hono } from 'hono';
import { z } from 'zod';
import { earnsPrize, isEmail } from '../../../src/publishing/campaign.js';
import { fields, readBody, recordBody, smallBody } from '../http/body.js';
import { GAME } from '../http/paths.js';
import { Refusal } from '../http/refusal.js';
import { playOf } from '../scores/fair-play.js';
import type { Services } from '../services.js';
import { checkedPlay, openGame, requireCurrent, requireGraded } from './checked-play.js';
import { TooEarly } from './visits.js';

const BAD_EMAIL = 'This is not a whole e-mail address.';

const starting = fields({ seed: z.string('The seed has to be text.') });
const finishing = fields({ start: z.uuid('The start is missing.'), record: z.unknown().optional() });
const claiming = fields({
  email: z.string(BAD_EMAIL).trim().refine(isEmail, BAD_EMAIL),
  consent: z.string('The consent is missing: send the text that was ticked.'),
  start: z.uuid('The start is not one that the server gave.').optional(),
  record: z.unknown().optional(),
});

export function playerRoutes(services: Services): Hono {
  const { visits, campaigns, claims, limiter } = services;
  const app = new Hono();

  app.post(`${GAME}/views`, async (context) => {
    await visits.view(await openGame(services, context));
    return context.json({});
  });

  app.post(`${GAME}/starts`, smallBody, async (context) => {
    const { seed } = await readBody(context, starting);
    const game = await openGame(services, context);
    return context.json({ start: await visits.start(game, seed), prize: (await campaigns.offer(game.id)).prize });
  });

  app.post(`${GAME}/finishes`, recordBody, async (context) => {
    const { start, record } = await readBody(context, finishing);
    const game = await openGame(services, context);
    const play = await checkedPlay(services, context, game.id, record);
    await requireCurrent(services, game.id, play);
    await visits.finish(game, start, play.record, play.seed !== null).catch((error: Error) => {
      if (error instanceof TooEarly) context.header('retry-after', String(error.seconds));
      throw error;
    });
    return context.json({ prize: (await campaigns.offer(game.id)).prize });
  });

  app.post(`${GAME}/claims`, recordBody, async (context) => {
    const { email, consent, ...body } = await readBody(context, claiming);
    const { id: game } = await openGame(services, context);
    const play = await checkedPlay(services, context, game, body.record);
    requireGraded(play);
    const [{ record, version, score }, { prize }] = [play, await campaigns.settings(game)];
    if (prize && !earnsPrize(prize, play)) throw new Refusal(422, 'no-prize', 'This game does not earn the prize.');
    const evidence = { record, version, serverMs: await visits.timeOf(game, record, body.start) };
    await limiter.admit(context, 'claim');
    return context.json({ code: await claims.claim(game, { email, consent, play: playOf(record), score, evidence }) });
  });
  return app;
}
