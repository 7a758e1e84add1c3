import { css } from 'lit';
import { writtenDeck } from '../decks/model/built-in.js';
import type { DeckName } from '../decks/model/deck-names.js';
import type { Deck } from '../decks/model/card.js';
import { cardTexts } from '../locales/en.js';
import type { Feature } from '../shell/game/feature.js';
import type { CardTools, ToolSet } from './card-tools.js';
import { checkDealing, withLeastSize } from './checks.js';
import { GameCards } from './game-cards.js';
import { loneCardTools } from './lone-card.js';
import { practiceTools } from './practice.js';
import { cardSettingsFor, type CardSettings } from './settings.js';
import { cardStyles } from './styles.js';
import { cardColourTools, formerDeckTools, gridTools, layoutTools, thumbnailTools } from './tool-sets.js';

interface CardOptions {
  deck: DeckName | Deck;
  faceDown?: boolean;
}

/**
 * For a game's `uses`: decks from every source, and a grid to show them in. `deck` is its default. A game whose cards
 * begin `faceDown` shows its board while their pictures load.
 */
export function cards({ deck, faceDown }: CardOptions): Feature<CardSettings, CardTools> {
  const bundled = typeof deck === 'string' && deck !== 'gems' ? writtenDeck(deck) : deck;
  const feature = cardsWith(
    [gridTools, layoutTools, thumbnailTools, loneCardTools, practiceTools, cardColourTools, formerDeckTools],
    {
      deck: bundled,
      faceDown,
    },
  );
  // A grid gives its cards their text's colour, and a layout of the game's own should not have to.
  // The sheet is made in here, where a built-in game's entry drops it.
  const looseCardStyles = css`
    button:where(.card:not(.grid *)) {
      color: var(--_card-text);
    }
  `;
  return {
    ...feature,
    styles: [feature.styles ?? [], looseCardStyles],
    attach(host) {
      const rules = checkDealing(host.rules);
      return withLeastSize(feature.attach(host), rules);
    },
  };
}

/**
 * The same with only some of the tools, for a built-in game's own file.
 *
 * @csspart card - A card's button.
 * @csspart front - The side of a card that its face is on.
 * @csspart face - A card's content.
 * @csspart level - The level, when there are several.
 * @csspart again - The end screen's button.
 * @csspart credits - The credits that an H5P file's media licences require.
 * @csspart remark - Tells the author of rows in the deck's file that are left out.
 */
export function cardsWith(
  toolSets: ToolSet[],
  { deck, faceDown = false }: CardOptions,
): Feature<CardSettings, CardTools> {
  const bundled = typeof deck === 'string' ? undefined : deck;
  return {
    settings: cardSettingsFor((bundled?.builtIn ?? deck) as DeckName),
    styles: [cardStyles, toolSets.map(({ styles }) => styles?.() ?? [])],
    texts: Object.assign({}, cardTexts, ...toolSets.map(({ texts }) => texts)),
    attach: (host) => new GameCards(host, bundled, faceDown, toolSets),
  };
}
