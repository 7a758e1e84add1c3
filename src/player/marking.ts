// Marks one record against one game, by playing its moves again. It needs no DOM, so a server can do it too.
import { deckFingerprint, type CleanCard } from '../internal/decks.js';
import { dealingOf, type CardRules } from '../internal/games.js';
import { checkDeal, finishedRun, gradeOf, labelOf, sameDeal, withDeal, type GameRecord } from '../internal/results.js';
import { gamesIn } from './activities/offer.js';
import { cardsAsPlayed, fitsSettings } from './as-set.js';
import type { Game } from './game.js';
import { TAGS, type Tag } from './kinds.js';
import { rulesOf } from './rules.js';

type Run = ReturnType<typeof finishedRun>;

export interface NamedDeck {
  /** What a record calls it. */
  name: string;
  cards: CleanCard[];
}

export interface Miss {
  /** What the card was called when it was played. */
  card: string;
  /** The wrong answers that were typed for it: at most one for each way that it was asked. */
  typed: string[];
}

export interface Marking {
  /** The kind of game that was played. */
  tag: Tag;
  /** Absent where players rate themselves. */
  grade?: number;
  score: number;
  durationMs: number;
  /** Absent if the deck that was played is not known. Then the record's own answers were taken on trust. */
  missed?: Miss[];
  /** What is not as the game has it, if anything. A kind that the game does not offer counts as other settings. */
  differs?: 'cards' | 'settings';
  /** Equal for the very same game, also as a link and as a code, which may reach its result by other moves. */
  played: string;
}

/** A record that names a known deck, and holds a deal or answers which that deck does not give. */
export class ForgedDeal extends Error {}

/** The deck that a game plays on the page with this address, or none for a game with no cards. */
export function decksAt(game: Game, page: string): NamedDeck[] {
  const cards = cardsAsPlayed(game, page) ?? [];
  return cards.length ? [{ name: deckFingerprint(cards, new URL(page).origin), cards }] : [];
}

function cardLabel(card: CleanCard): string {
  return card.match ? `${labelOf(card)} – ${labelOf(card.match)}` : labelOf(card);
}

/** It deals the cards again, since a record's own answers are the player's to write. */
function missesIn(rules: CardRules, { setup, state }: Run, cards: CleanCard[]): Miss[] {
  const deal = rules.dealing.deal(setup, cards);
  if (!sameDeal(withDeal(setup, deal), setup)) throw new ForgedDeal('Its deal or answers are not those of its cards.');
  const misses = new Map<number, Miss>();
  for (const [level, tile, typed] of rules.missed?.(state) ?? []) {
    const place = deal.levels[level - 1][tile].card;
    const miss = misses.get(place) ?? { card: cardLabel(cards[place]), typed: [] };
    if (typed?.trim()) miss.typed.push(typed.trim());
    misses.set(place, miss);
  }
  return [...misses.values()];
}

/**
 * `present` is what the game plays now, from `decksAt`, and `earlier` what it may have played before. Throws for a record that
 * does not replay to an end, and a `ForgedDeal` for one that is not dealt from the deck that it names.
 */
export function markRecord(
  record: GameRecord,
  game: Game,
  present: readonly NamedDeck[],
  earlier: readonly NamedDeck[] = [],
): Marking {
  const tag = TAGS.find((each) => each === record.game);
  if (!tag) throw new Error('It is of no game that is known here.');
  const rules = rulesOf(tag);
  const run = finishedRun(rules, record);
  const dealing = dealingOf(rules);
  const cards = [...present, ...earlier].find(({ name }) => name === record.deck)?.cards;
  // A built-in deck is known without its cards.
  if (dealing && !cards) checkDeal(dealing, run.setup);
  const sameCards = present.length ? present.some(({ name }) => name === record.deck) : !record.deck;
  const isAsSet = gamesIn(game).some((each) => each.tag === tag && fitsSettings(run.setup, each, cards));
  return {
    tag,
    grade: rules.selfMarked ? undefined : gradeOf(rules, run.state),
    score: run.state.score,
    durationMs: run.result.durationMs,
    missed: dealing ? cards && missesIn(rules as CardRules, run, cards) : [],
    differs: !sameCards ? 'cards' : isAsSet ? undefined : 'settings',
    played: JSON.stringify([tag, record.seed, record.moves.at(-1)?.[0], run.result]),
  };
}
