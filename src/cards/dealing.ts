// How a card game's rules take cards from a deck. It is pure, so that a server can check a record against its deck.
import type { Option } from '../core/options.js';
import type { Rules, Setup, State } from '../core/rules.js';
import type { CleanCard, Deck } from '../decks/model/card.js';

/** How many cards `wholeDeck` deals at most. */
export const MOST_BY_DEFAULT = 20;

/** One side of one of the deck's cards. */
export interface Draft {
  /** The card's place in the deck. */
  card: number;
  /** 1 for its partner. */
  side?: number;
  /** What a face with no words is called by. Default: the card's place, from 1. */
  number?: number;
}

export interface Deal {
  /** What each level shows, in the order that the rules number it. */
  levels: Draft[][];
  /** What the rules have to know of each level. It becomes the setup's `deal`, and so part of the record. */
  groups?: number[][];
  /** The words that typing is marked against. They become the setup's `answers`, and so part of the record too. */
  answers?: string[][];
}

export interface Dealing<Options = object> {
  /** The option that says how many cards to deal. It is cut down to what the deck has. Absent: the view draws its own. */
  size?: string;
  /** It deals no partners, so a table's row needs none. */
  facesOnly?: boolean;
  /** How many of the deck's cards can be dealt, if not all. */
  available?(cards: readonly CleanCard[]): number;
  /** What to tell the author if that is fewer than two. */
  tooFew?: string;
  /** The size for an author's deck where the page sets none, such as `wholeDeck`. Default: the option's own. */
  byDefault?(deck: Deck, available: number): number | undefined;
  /** Its `deal` uses `others`, and so can practise fewer cards than its size allows. */
  takesOthers?: boolean;
  /** For practice, `cards` are those that were missed, and `others` the rest of the deck, whose places count on from theirs. */
  deal(setup: Setup<Options>, cards: readonly CleanCard[], others?: readonly CleanCard[]): Deal;
}

export interface CardRules<S extends State = State, Options = object, Stats extends object = object> extends Rules<
  S,
  Options,
  Stats
> {
  dealing: Dealing<Options>;
  /** What the player got wrong, of what was dealt, and what they typed for it. `game-end` gives these as cards, and a teacher's results count them. */
  missed?(state: S): [level: number, tile: number, typed?: string][];
}

export function dealingOf(rules: Rules): Dealing | undefined {
  return (rules as Partial<CardRules>).dealing;
}

export function withDeal(bare: Setup, { groups, answers }: Deal): Setup {
  return { ...bare, deal: groups, answers };
}

export function availableIn(dealing: Dealing, cards: readonly CleanCard[]): number {
  return dealing.available?.(cards) ?? cards.length;
}

/** A `byDefault` that deals all of an author's deck, up to 20 cards. */
export function wholeDeck(_deck: Deck, available: number): number {
  return Math.min(available, MOST_BY_DEFAULT);
}

/** The option that says how many cards to deal. */
export function sizeOption({ options, dealing }: CardRules): Option<number | null> | undefined {
  return Reflect.get(options, dealing.size ?? '');
}

/** The board's size for an author's deck with so many cards available, unless the author sets one. */
export function defaultSize(rules: CardRules, deck: Deck, available: number): number {
  return (
    rules.dealing.byDefault?.(deck, available) ?? Math.min(available, sizeOption(rules)?.fallback ?? MOST_BY_DEFAULT)
  );
}

/** The places in the deck of the cards that were missed, each once. Gives nothing for a game that does not say. */
export function missedPlaces(rules: Rules, state: State, levels: Draft[][]): number[] | undefined {
  const missed = (rules as CardRules).missed?.(state);
  return missed && [...new Set(missed.map(([level, tile]) => levels[level - 1][tile].card))];
}
