// Markup to paste into a page.
import type { CleanCard, Face } from '../../internal/decks.js';
import { attributesOf, deckOf, reportAttributes, sharedAttributes } from '../../player/attributes.js';
import { element } from '../../player/elements.js';
import { asScriptData } from '../../player/embedded.js';
import { withoutFolders } from '../../player/file-names.js';
import { titleOf, type Game } from '../../player/game.js';
import { slotsOf } from '../../player/slots.js';
import { scriptsFor } from './page.js';

function item(name: string, { text, image, alt, audio, lang }: Face): HTMLElement {
  const picture = image && element('img', { src: image, alt, loading: 'lazy' });
  return element(name, { lang }, picture, audio && element('audio', { src: audio, preload: 'none' }), text);
}

function list(cards: CleanCard[]): HTMLElement {
  const paired = cards.some(({ match }) => match);
  const items = cards.flatMap((card) => [
    '\n    ',
    ...(paired ? [item('dt', card), ' ', item('dd', card.match ?? card)] : [item('li', card)]),
  ]);
  return element(paired ? 'dl' : 'ul', {}, ...items, '\n  ');
}

/** Whether a list gives exactly these cards. It has no place for notes, or for the `alt` of a sound. */
function fitsList(cards: CleanCard[]): boolean {
  const fits = (face?: Face): boolean => !face?.html && (!face?.alt || Boolean(face.image));
  const allAlike = cards.every(({ match }) => match) || !cards.some(({ match }) => match);
  return allAlike && cards.every((card) => !card.note && fits(card) && fits(card.match));
}

/** The script comes last, so that the game has its cards before it first shows. `trackName` is that of a track beside the page. */
export function snippetOf(game: Game, trackName?: string): string {
  const cards = deckOf(game);
  const listed = fitsList(cards);
  const trackFile = trackName && encodeURIComponent(trackName);
  const children = [...(cards.length && listed ? [list(cards)] : []), ...slotsOf(game, 'h2')];
  const board = element(
    game.tag,
    { ...attributesOf(game, cards), ...(trackFile && { music: trackFile }) },
    ...children.flatMap((child) => ['\n  ', child]),
    children.length > 0 && '\n',
  );
  return [
    trackFile && '<!-- The beat needs a web server: a page opened from disk cannot read the music file. -->',
    board.outerHTML,
    !listed && `<script>document.currentScript.previousElementSibling.cards = ${asScriptData(cards)};</script>`,
    game.handIn && element('game-report', { 'hand-in': '', ...reportAttributes(game) }).outerHTML,
    game.leaderboard && element('game-leaderboard', { for: game.id, ...sharedAttributes(game) }).outerHTML,
    ...scriptsFor(game).map((path) => `<script src="${withoutFolders(path)}"></script>`),
  ]
    .filter(Boolean)
    .join('\n');
}

export function frameOf(game: Game, link: string): string {
  const allow = 'fullscreen; clipboard-write; web-share';
  return element('iframe', {
    src: link,
    title: titleOf(game),
    width: '100%',
    height: '640',
    style: 'display: block; border: 0',
    allow,
  }).outerHTML;
}
