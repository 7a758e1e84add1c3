import { Hono } from 'hono';
import { z } from 'zod';
import { csvOf, tidyName } from '../../../src/internal/results.js';
import { LONGEST_CODE, type CampaignReport } from '../../../src/publishing/campaign.js';
import { gameFor } from '../games/access.js';
import { replayOf } from '../games/replay.js';
import { bodyOfAtMost, fields, readBody } from '../http/body.js';
import { csvHeaders } from '../http/csv.js';
import { GAME, ID } from '../http/paths.js';
import type { Services } from '../services.js';

const CLAIMS_SHOWN = 100;
const BAD_PAGE = 'The campaign’s page has to be a web address, such as https://example.org/win.';

function words(what: string, longest: number): z.ZodType<string> {
  const given = z.string(`${what} is missing.`).trim().max(longest, `${what} is longer than ${longest} characters.`);
  return given.refine((text) => !/(?!\s)\p{Cc}|\p{Cs}/u.test(text), `${what} has a character that cannot be shown.`);
}

const required = (what: string, longest: number): z.ZodType<string> =>
  words(what, longest).refine(Boolean, `${what} is missing.`);

const campaign = fields({
  sharesBoard: z.boolean('sharesBoard has to be true or false.').default(false),
  approvesNames: z.boolean('approvesNames has to be true or false.').default(false),
  page: words('The campaign’s page', 2000)
    .refine((page) => !page || (/^https?:\/\//i.test(page) && URL.canParse(page)), BAD_PAGE)
    .default(''),
  prize: z
    .object({
      name: required('The prize’s name', 100),
      leastScore: z.number('The least score has to be a number.').nullable().default(null),
      consent: required('The consent text', 1000),
      sharedCode: words('The code', LONGEST_CODE).default(''),
    })
    .nullable()
    .default(null),
  codes: z.array(required('A code', LONGEST_CODE), 'The codes have to be a list.').default([]),
});

export function campaignRoutes(services: Services): Hono {
  const { campaigns, claims, visits, games } = services;
  const app = new Hono();
  const ownGame = gameFor('author', services);

  app.get(`${GAME}/campaign`, ownGame, async (context) => {
    const { id } = context.var.game;
    return context.json({
      ...(await campaigns.campaign(id)),
      claimCount: await claims.count(id),
      claims: await claims.list(id, tidyName(context.req.query('search') ?? ''), CLAIMS_SHOWN),
      days: await visits.days(id),
    } satisfies CampaignReport);
  });

  app.put(
    `${GAME}/campaign`,
    ownGame,
    bodyOfAtMost(5e6, 'The codes are too many: the limit is 5 MB.'),
    async (context) => {
      const { codes, ...settings } = await readBody(context, campaign);
      return context.json({ added: await campaigns.set(context.var.game.id, settings, codes) });
    },
  );

  app.delete(`${GAME}/codes`, ownGame, async (context) => {
    await campaigns.dropUnusedCodes(context.var.game.id);
    return context.body(null, 204);
  });

  app.get(`${GAME}/claims.csv`, ownGame, async (context) => {
    const { id } = context.var.game;
    const rows = (await claims.list(id)).map(({ email, code, score, claimedAt, consent }) => [
      email,
      code,
      score,
      new Date(claimedAt).toISOString(),
      consent,
    ]);
    return context.body(
      csvOf([['E-mail', 'Code', 'Score', 'Claimed', 'Consent'], ...rows]),
      200,
      csvHeaders(`entries-${id}`),
    );
  });

  app.get(`${GAME}/claims/:claim${ID}/replay`, ownGame, async (context) => {
    const { id } = context.var.game;
    return context.json(await replayOf(games, id, await claims.evidenceOf(id, context.req.param('claim') as string)));
  });

  app.delete(`${GAME}/claims/:claim${ID}`, ownGame, async (context) => {
    await claims.forget(context.var.game.id, context.req.param('claim') as string);
    return context.body(null, 204);
  });
  return app;
}
