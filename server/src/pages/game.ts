// What players get: a published game's page, and its pictures and sounds.
import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { html, raw } from 'hono/html';
import parseRange from 'range-parser';
import { FORMAT, fromData } from '../../../src/player/data.js';
import { dataScript } from '../../../src/player/embedded.js';
import type { Game } from '../../../src/player/game.js';
import { gameScriptsOf } from '../../../src/player/scripts.js';
import { PAGE_DATA, type PageData } from '../../../src/publishing/protocol.js';
import { assignmentOf, takesResults } from '../games/listing.js';
import type { MediaFile } from '../games/media.js';
import { ID } from '../http/paths.js';
import type { Services } from '../services.js';
import { ownOrigin } from '../http/origin.js';
import { previewTags } from './oembed.js';
import { OWN_SCRIPTS_ONLY, withPolicy } from './headers.js';
import { siteFile } from './site.js';
import { wordsIn } from './words.js';

const ANYWHERE = ["'self'", 'data:', 'blob:', 'https:', 'http:'];
const STYLES = ['assets/stage.css', 'assets/published.css'];
const SCRIPT = 'scripts/published.js';

/** A card may give its picture or sound as a web address. */
const pagePolicy = withPolicy({ ...OWN_SCRIPTS_ONLY, imgSrc: ANYWHERE, mediaSrc: ANYWHERE, workerSrc: ['blob:'] });
/** Opened by itself, an SVG is a page. This gives it no script and no origin. */
const filePolicy = withPolicy({
  sandbox: [],
  defaultSrc: ["'none'"],
  styleSrc: ["'unsafe-inline'"],
  imgSrc: ['data:'],
});

/** The styles are inside and the game's scripts are named, so that all is asked for at once. */
async function pageOf(title: string, lang: string, head: unknown, content: unknown): Promise<string> {
  return html`<!doctype html>
    <html lang="${lang}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title}</title>
        <link rel="icon" href="/assets/icon.svg" />
        ${head}
        <style>
          ${raw(STYLES.map(siteFile).join(''))}
        </style>
      </head>
      <body>
        <main>${content}</main>
      </body>
    </html>`;
}

function noticeOf(heading: string, text: string, lang = 'en', tags: unknown = ''): Promise<string> {
  const notice = html`<div class="apology">
    <h1 dir="auto">${heading}</h1>
    <p dir="auto">${text}</p>
  </div>`;
  return pageOf(heading, lang, tags, notice);
}

function playingPage(title: string, game: Game, data: PageData, tags: unknown): Promise<string> {
  const head = html`${tags}${gameScriptsOf(game).map((path) => html`<link rel="modulepreload" href="/${path}" />`)}
    <script type="module" src="/${SCRIPT}"></script>
    ${raw(dataScript(PAGE_DATA, data))}`;
  return pageOf(title, data.words.lang, head, html`<noscript>This game needs JavaScript.</noscript>`);
}

/** Safari plays a sound only from a server that answers for parts of it. */
function answerWith(context: Context, { type, content }: MediaFile): Response {
  context.header('content-type', type);
  context.header('accept-ranges', 'bytes');
  context.header('access-control-allow-origin', '*');
  // Its address is its hash. It may be a pupil's photo, so no cache on the way keeps it.
  context.header('cache-control', 'private, max-age=31536000, immutable');
  const ranges = parseRange(content.length, context.req.header('range') ?? '');
  const bytes = content as Uint8Array<ArrayBuffer>;
  if (typeof ranges === 'number' || ranges.length > 1) return context.body(bytes);
  const [{ start, end }] = ranges;
  return context.body(bytes.subarray(start, end + 1), 206, {
    'content-range': `bytes ${start}-${end}/${bytes.length}`,
  });
}

export function gamePages({ games, campaigns, limiter, config }: Services): Hono {
  const app = new Hono();

  app.get(`/g/:id${ID}/media/:hash${ID}`, filePolicy, async (context) => {
    const { id, hash } = context.req.param();
    const file = await games.fileOf(id, hash);
    return file ? answerWith(context, file) : context.notFound();
  });

  app.on('GET', [`/g/:id${ID}`, `/g/:id${ID}/`], pagePolicy, compress(), async (context) => {
    await limiter.admit(context, 'read');
    context.header('cache-control', 'no-store');
    // It may have been typed from a board, or end a sentence.
    const id = (context.req.param('id') as string).toLowerCase().replace(/\W/g, '');
    const row = await games.find(id);
    if (!row) {
      const text = 'Check the link, letter by letter. If it is right, the game has been deleted.';
      return context.html(await noticeOf('There is no such game', text), 404);
    }
    const address = `/g/${id}`;
    if (context.req.path !== address) return context.redirect(address);
    const data: object = JSON.parse(await games.dataOf(id, row.version));
    const game = fromData(data);
    const words = await wordsIn(game.lang);
    const offer = await campaigns.offer(id);
    const tags = await previewTags(games, { id, title: row.title, origin: ownOrigin(context, config), game, offer });
    if (!takesResults(row)) return context.html(await noticeOf(row.title, words.gameClosed, words.lang, tags));
    const { classList, dueAt } = assignmentOf(row);
    const isHomework = game.handIn && !offer.sharesBoard && !offer.prize && !offer.page;
    const page = { format: FORMAT, game: data, address, names: game.handIn ? classList : [], dueAt, words };
    return context.html(await playingPage(row.title, game, { ...page, offer: isHomework ? undefined : offer }, tags));
  });
  return app;
}
