// How other sites turn a published game's link into the game, or into a preview of it.
import { Hono } from 'hono';
import { html } from 'hono/html';
import { LISTINGS } from '../../../src/internal/games.js';
import type { Game } from '../../../src/player/game.js';
import { isPublishedFile } from '../../../src/player/rows.js';
import type { Offer } from '../../../src/publishing/campaign.js';
import type { GameStore } from '../games/store.js';
import { ownOrigin } from '../http/origin.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';

const SIZE = { width: 640, height: 640 };
const PLAIN_PICTURE = '/assets/preview.png';

/** Chat programs draw no SVG. A card's picture is never taken, since it may be of a pupil. */
async function pictureOf(games: GameStore, id: string, { looks: { logo = '' } }: Game): Promise<string> {
  const file = isPublishedFile(logo) ? await games.fileOf(id, logo.split('/').at(-1) as string) : undefined;
  return file && !file.type.includes('svg') ? logo : PLAIN_PICTURE;
}

interface Subject {
  id: string;
  title: string;
  origin: string;
  game: Game;
  offer: Offer;
}

export async function previewTags(games: GameStore, { id, title, origin, game, offer }: Subject): Promise<unknown> {
  const url = `${origin}/g/${id}`;
  const description = offer.prize?.name ?? (game.lang === 'en' ? LISTINGS[game.tag].pitch : game.looks.heading);
  const picture = origin + (await pictureOf(games, id, game));
  const tags = Object.entries({ type: 'website', title, description, url, image: picture }).filter(
    ([, value]) => value,
  );
  return html`<link
      rel="alternate"
      type="application/json+oembed"
      href="${origin}/oembed?url=${encodeURIComponent(url)}"
    />
    ${tags.map(([name, value]) => html`<meta property="og:${name}" content="${value}" />`)}
    <meta name="twitter:card" content="summary" />`;
}

export function oembedRoute({ games, limiter, config }: Services): Hono {
  return new Hono().get('/oembed', async (context) => {
    await limiter.admit(context, 'read');
    const { url = '', format = 'json', ...asked } = context.req.query();
    if (format !== 'json') return context.json({ code: 'bad-format', message: 'The only format is json.' }, 501);
    const id = /^https?:\/\/[^/]+\/g\/(\w+)\/?([?#].*)?$/.exec(url)?.[1];
    const game = id && (await games.find(id.toLowerCase()));
    if (!game) throw new Refusal(404, 'no-game', 'The url is not the link of a game on this server.');
    const origin = ownOrigin(context, config);
    const [width, height] = (['width', 'height'] as const).map((side) => {
      const most = Math.floor(Number(asked[`max${side}`]));
      return most > 0 ? Math.min(most, SIZE[side]) : SIZE[side];
    });
    // A width in pixels would stick out of a phone's screen, or be scaled down with the height.
    const frame = html`<iframe
      src="${origin}/g/${game.id}"
      title="${game.title}"
      width="100%"
      height="${height}"
      frameborder="0"
      allow="fullscreen; clipboard-write; web-share"
    ></iframe>`;
    const answer = { version: '1.0', type: 'rich', provider_name: 'Playtag', provider_url: origin, title: game.title };
    return context.json({ ...answer, width, height, html: String(frame) }, 200, { 'access-control-allow-origin': '*' });
  });
}
