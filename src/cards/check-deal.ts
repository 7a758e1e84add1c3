// Whether a record's cards came from a given deck. No DOM.
import type { Sizes } from '../core/options.js';
import { sameDeal, type Setup } from '../core/rules.js';
import { refuse } from '../core/run.js';
import { asList } from '../core/values.js';
import { builtInDeck } from '../decks/model/built-in.js';
import { DECK_NAMES, type DeckName } from '../decks/model/deck-names.js';
import { readRows } from '../decks/formats/rows.js';
import { areRows, type Cards, type CleanCard } from '../decks/model/card.js';
import { cleanOwnCards } from '../decks/model/clean.js';
import { deckFingerprint } from '../decks/model/fingerprint.js';
import { cardFromKeys } from '../decks/model/names.js';
import type { TableSettings } from '../decks/table/rows.js';
import { availableIn, withDeal, type Dealing } from './dealing.js';

/** Stands for the page's own site, which a fingerprint leaves out. */
const SITE = 'https://site.invalid';

export function builtInCards(name: DeckName): CleanCard[] {
  return builtInDeck(name).cards;
}

function cardsOf(deck: Cards | DeckName, table: TableSettings): CleanCard[] {
  const name = DECK_NAMES.find((each) => each === deck);
  if (name) return builtInCards(name);
  const origin = { name: 'expected.cards', base: SITE };
  if (areRows(deck)) return readRows(deck, origin, table).cards;
  return cleanOwnCards(deck, origin, (entry) => cardFromKeys(entry, table.useColumns));
}

function sizesOf({ size }: Dealing, { options }: Setup): number[] {
  return size ? asList(Reflect.get(options, size) as Sizes) : [];
}

/** Without a `deck`, this can only check a record that names a built-in one. Returns whether it had cards to go by. */
export function checkDeal(dealing: Dealing, setup: Setup, deck?: Cards | DeckName, table?: TableSettings): boolean {
  const settings = { ...table, facesOnly: dealing.facesOnly };
  const candidates = (deck === undefined ? DECK_NAMES : [deck]).map((each) => cardsOf(each, settings));
  const cards = candidates.find((each) => deckFingerprint(each, SITE) === setup.deck);
  if (!cards) return deck !== undefined && refuse('its deck is not the expected one');
  const available = availableIn(dealing, cards);
  if (sizesOf(dealing, setup).some((size) => size > available)) {
    refuse(`option ${dealing.size} needs more cards than its deck has`);
  }
  if (!sameDeal(withDeal(setup, dealing.deal(setup, cards)), setup))
    refuse('its deal is not what its deck and seed give');
  return true;
}

/** A rare deck does deal fewer cards than were asked for, but only its cards can show that. */
export function checkDealIsFull(dealing: Dealing, setup: Setup): void {
  if (setup.deal && sizesOf(dealing, setup).some((size, level) => Number(setup.deal?.[level].length) < size)) {
    refuse(`its deal is smaller than option ${dealing.size}. If its deck can give that, pass the expected cards`);
  }
}
