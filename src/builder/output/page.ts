// A game as one HTML file, which needs no server and no internet.
import { IN_STANDALONE, TRANSLATED } from '../../internal/games.js';
import { element } from '../../player/elements.js';
import { embed } from '../../player/embedded.js';
import { titleOf, type Game } from '../../player/game.js';
import { MOST_FILE_MEGABYTES } from '../intake/game-file.js';

const KIT = 'playtag.standalone.js';
/** Names that Windows keeps for devices. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** The scripts in dist/ that a game needs: its language, unless the kit has that inside, and the kit. */
export function scriptsFor({ lang }: Game): string[] {
  return TRANSLATED.includes(lang) && !IN_STANDALONE.includes(lang) ? [`languages/${lang}.js`, KIT] : [KIT];
}

export function fileNameFor(game: Game, ending: string): string {
  const plain = titleOf(game).replace(/[\p{Cc}\p{Bidi_Control}\\/:*?"<>|\s]+/gu, ' ');
  const name = [...plain]
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return `${name && !RESERVED.test(name) ? name : 'Game'}${ending}`;
}

async function siteFile(path: string): Promise<string> {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(30_000) });
    if (!response.ok) throw new Error(`the site answered ${response.status}`);
    return await response.text();
  } catch (error) {
    const advice = 'Check your connection and try again; your work is safe.';
    throw new Error(`The game’s script could not be loaded (${(error as Error).message}). ${advice}`, { cause: error });
  }
}

/** Throws for one that would be too large to open again. */
export function htmlFile(page: string): Blob {
  const file = new Blob([page], { type: 'text/html' });
  if (file.size > MOST_FILE_MEGABYTES * 1024 * 1024)
    throw new Error(
      `The file would be larger than the limit of ${MOST_FILE_MEGABYTES} MB. Use fewer or shorter sounds.`,
    );
  return file;
}

export async function pageOf(game: Game, { scorm = false } = {}): Promise<Blob> {
  const [styles, ...scripts] = await Promise.all(
    ['assets/stage.css', ...scriptsFor(game).map((name) => `dist/${name}`), 'scripts/file.js'].map(siteFile),
  );
  return htmlFile(`<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', {}, titleOf(game)).outerHTML}
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body${scorm ? ' data-scorm' : ''}>
<main><p class="apology">This game needs a web browser that runs scripts. If this is a preview, save the file and open it in one.</p></main>
${embed(game)}
${scripts.map((script) => `<script>${script}</script>`).join('\n')}
</body>
</html>
`);
}
