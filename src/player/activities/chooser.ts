// The screen on which a player chooses an activity, and the button that leads back to it.
import { LISTINGS, THEME_DEFINITIONS, THEMES } from '../../internal/games.js';
import { colourIn, pictureIn, sharedAttributes, type Attributes } from '../attributes.js';
import { element } from '../elements.js';
import type { Game } from '../game.js';
import type { Activity } from '../kinds.js';
import { coloursOf, isDarkHex } from '../theme-colours.js';
import { choiceOf } from './offer.js';
import { CHOOSER_TEXTS, chooserLanguage } from './texts.js';

/** Each is named, so that the build can leave out the rest of the listings. */
const PICTURES: Record<Activity, string> = {
  'flash-deck': LISTINGS['flash-deck'].picture,
  'match-board': LISTINGS['match-board'].picture,
  'spell-pad': LISTINGS['spell-pad'].picture,
};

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

function tile(tag: Activity, [name, pitch]: [string, string], choose: () => void): HTMLElement {
  const picture = element('span', { class: 'picture', 'aria-hidden': 'true' });
  picture.innerHTML = `<svg viewBox="0 0 120 80">${PICTURES[tag]}</svg>`;
  const button = element('button', { 'data-activity': tag, 'aria-describedby': `${tag}-pitch` }, name);
  button.addEventListener('click', choose);
  return element('li', {}, picture, button, element('span', { id: `${tag}-pitch` }, pitch));
}

export function chooserFor(game: Game, choose: (activity: Activity) => void): HTMLElement {
  const lang = chooserLanguage(game.lang);
  const texts = CHOOSER_TEXTS[lang];
  const [logo, heading] = [pictureIn(game.looks.logo), game.looks.heading?.trim() || game.title.trim()];
  const tiles = choiceOf(game).map((tag) => tile(tag, texts[tag], () => choose(tag)));
  return element(
    'div',
    { class: 'chooser', lang, ...looksOf(game) },
    element(
      'header',
      {},
      logo && element('img', { src: logo, alt: '' }),
      heading && element('h1', { dir: 'auto' }, heading),
      element(heading ? 'p' : 'h1', { id: 'choose' }, texts.choose),
    ),
    element('ul', { 'aria-labelledby': 'choose' }, ...tiles),
  );
}

/** It lies inside the game, so that it has the game's colours and is there in full screen. */
export function wayBack(game: Game, leave: () => void): HTMLElement {
  const lang = chooserLanguage(game.lang);
  const button = element('button', { class: 'way-back', slot: 'header', lang }, CHOOSER_TEXTS[lang].back);
  button.addEventListener('click', leave);
  return button;
}
