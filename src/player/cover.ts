// A screen that stands before a game, in that game's looks.
import { THEME_DEFINITIONS, THEMES } from '../internal/games.js';
import { colourIn, pictureIn, sharedAttributes, type Attributes } from './attributes.js';
import { element } from './elements.js';
import type { Game } from './game.js';
import { coloursOf, isDarkHex } from './theme-colours.js';

interface Cover {
  /** Its class, beside `cover`. */
  kind: string;
  lang: string;
  /** What the player is to do. It has the id `lead`. */
  lead: string;
  note?: HTMLElement;
}

/** The theme's colours and font, and over them the author's own. With neither, stage.css follows the device. */
function looksOf(game: Game): Attributes {
  const theme = THEMES.find((each) => each === game.settings.theme);
  const own = colourIn(game.looks.surface);
  const { dir, style } = sharedAttributes(game);
  if (!theme && !own) return { dir, style };
  const { surface, accent } = coloursOf(theme ?? 'light', own);
  const { scheme, tokens } = THEME_DEFINITIONS[theme ?? 'light'];
  const ink = (own ? isDarkHex(own) : scheme === 'dark') ? '#fff' : '#000';
  const themed = [`--surface: ${surface}`, `--accent: ${accent}`, `--ink: ${ink}`];
  return { dir, style: [...themed, tokens.font && `--font: ${tokens.font}`, style].filter(Boolean).join('; ') };
}

export function coverOf(game: Game, { kind, lang, lead, note }: Cover, ...content: HTMLElement[]): HTMLElement {
  const [logo, heading] = [pictureIn(game.looks.logo), game.looks.heading?.trim() || game.title.trim()];
  const header = element(
    'header',
    {},
    logo && element('img', { src: logo, alt: '' }),
    heading && element('h1', { dir: 'auto' }, heading),
    note,
    element(heading ? 'p' : 'h1', { id: 'lead' }, lead),
  );
  return element('div', { class: `cover ${kind}`, lang, ...looksOf(game) }, header, ...content);
}
