// The screen on which a player chooses an activity, and the button that leads back to it.
import { LISTINGS } from '../../internal/games.js';
import { coverOf } from '../cover.js';
import { element } from '../elements.js';
import type { Game } from '../game.js';
import type { Activity } from '../kinds.js';
import { choiceOf } from './offer.js';
import { CHOOSER_TEXTS, chooserLanguage } from './texts.js';

/** Each is named, so that the build can leave out the rest of the listings. */
const PICTURES: Record<Activity, string> = {
  'flash-deck': LISTINGS['flash-deck'].picture,
  'match-board': LISTINGS['match-board'].picture,
  'spell-pad': LISTINGS['spell-pad'].picture,
};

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
  const tiles = choiceOf(game).map((tag) => tile(tag, texts[tag], () => choose(tag)));
  const list = element('ul', { 'aria-labelledby': 'lead' }, ...tiles);
  return coverOf(game, { kind: 'chooser', lang, lead: texts.choose }, list);
}

/** It lies inside the game, so that it has the game's colours and is there in full screen. */
export function wayBack(game: Game, leave: () => void): HTMLElement {
  const lang = chooserLanguage(game.lang);
  const button = element('button', { class: 'header-button way-back', slot: 'header', lang }, CHOOSER_TEXTS[lang].back);
  button.addEventListener('click', leave);
  return button;
}
