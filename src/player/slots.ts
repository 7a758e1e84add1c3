// What an author puts around the board. It is styled inline, so that it looks the same in a snippet.
import { linkIn, pictureIn } from './attributes.js';
import { element } from './elements.js';
import type { Game } from './game.js';
import { usesCards } from './kinds.js';

const HEADER_STYLE = 'display: flex; gap: 0.6em; align-items: center; justify-content: center';
const LOGO_STYLE = 'height: min(2.5em, 9vh); max-width: 40%; object-fit: contain';
const HEADING_STYLE = 'margin: 0; font-size: min(1.3em, 5vh)';

function link(href: string, text: string): HTMLElement {
  // WordPress's frame opens no link, so there the address is written out.
  if (globalThis.origin === 'null' && location.protocol.startsWith('http'))
    return element(
      'span',
      { style: 'user-select: text; overflow-wrap: anywhere' },
      href.includes(text) ? href : `${text}: ${href}`,
    );
  return element('a', { href, target: '_blank', rel: 'noopener noreferrer', style: 'color: inherit' }, text);
}

function header({ looks }: Game, level: 'h1' | 'h2'): HTMLElement | undefined {
  const [logo, heading] = [pictureIn(looks.logo), looks.heading?.trim()];
  if (!logo && !heading) return undefined;
  return element(
    'div',
    { slot: 'header', style: HEADER_STYLE },
    logo && element('img', { src: logo, alt: '', style: LOGO_STYLE }),
    heading && element(level, { dir: 'auto', style: HEADING_STYLE }, heading),
  );
}

function winMessage({ looks }: Game): HTMLElement | undefined {
  const [text, href] = [looks.winText?.trim(), linkIn(looks.winLink)];
  if (!text && !href) return undefined;
  const label = looks.winLabel?.trim() || (looks.winLink ?? '');
  return element(
    'p',
    { slot: 'won', dir: 'auto', style: 'margin: 0' },
    text,
    text && href && element('br'),
    href && element('b', {}, link(href, label)),
  );
}

function credits(game: Game): HTMLElement | undefined {
  if (!game.credits.length || !game.rows.length || !usesCards(game)) return undefined;
  const lines = game.credits.flatMap(({ text, url }, index) => {
    const href = linkIn(url);
    return [index > 0 && ' · ', href ? link(href, text) : text];
  });
  return element('small', { slot: 'footer', style: 'display: block; max-height: 3.8em; overflow: auto' }, ...lines);
}

/** `level` is that of the heading: a page of its own has an `h1`. */
export function slotsOf(game: Game, level: 'h1' | 'h2'): HTMLElement[] {
  return [header(game, level), winMessage(game), credits(game)].filter((each) => each !== undefined);
}
