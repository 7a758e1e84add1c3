import type { CleanCard } from '../../src/decks/card.js';
import { attributesOf, looksOf, usesCards, type Project } from './project.js';

function withAttributes(element: HTMLElement, attributes: [string, string][]): HTMLElement {
  const wanted = new Map(attributes);
  for (const name of element.getAttributeNames()) if (!wanted.has(name)) element.removeAttribute(name);
  for (const [name, value] of wanted) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  return element;
}

/** The live game. It keeps its elements, so that a change of looks does not end a game in play. */
export class Preview {
  #game?: HTMLElement;
  readonly #leaderboard = document.createElement('game-leaderboard');

  elementsFor(project: Project, cards: CleanCard[]): HTMLElement[] {
    if (this.#game?.localName !== project.tag) this.#game = document.createElement(project.tag);
    // A trial game must leave no scores or saves behind.
    const game = withAttributes(this.#game, [...attributesOf(project), ['no-storage', '']]);
    if (usesCards(project)) Object.assign(game, { cards: cards.length ? cards : null });
    return project.leaderboard
      ? [game, withAttributes(this.#leaderboard, [['for', game.id], ...looksOf(project)])]
      : [game];
  }
}
