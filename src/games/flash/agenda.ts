// What there is to do today, and which card comes next.
import { questionsOf, type CleanCard, type Direction, type Question } from '../../kit/rules.js';
import { turned } from './identity.js';
import { dayOf, isKnown, type Memory } from './schedule.js';

export interface Item extends Question {
  key: string;
}

export interface Agenda {
  /** The first few of today's cards, in their order. */
  next: Item[];
  /** How many those are in all. */
  left: number;
  counts: { fresh: number; learning: number; known: number };
  /** In how many days there is a card again, once today's are done. */
  daysToNext?: number;
}

/** A new card's other side comes so many cards after its first. */
const SIDES_APART = 5.5;
/** Their pictures load ahead. */
const AHEAD = 3;

/** In the order that they are first shown. Cards that are alike count once. */
export function itemsOf(cards: readonly CleanCard[], keys: readonly string[], direction: Direction): Item[] {
  const items = questionsOf([...cards.keys()], cards, direction)
    .map(({ card, side }) => ({ card, side, key: side ? turned(keys[card]) : keys[card] }))
    .sort((one, other) => one.card - other.card + (one.side - other.side) * SIDES_APART);
  const seen = new Set<string>();
  return items.filter(({ key }) => !seen.has(key) && seen.add(key));
}

/** It takes one pass, since there may be 40,000. */
export function soonest(items: readonly Item[], memories: ReadonlyMap<string, Memory>, count: number): Item[] {
  const found: [Item, number][] = [];
  for (const item of items) {
    const due = memories.get(item.key)?.due ?? Infinity;
    if (found.length === count && due >= found[count - 1][1]) continue;
    found.splice(found.findLastIndex(([, other]) => other <= due) + 1, 0, [item, due]);
    found.length = Math.min(found.length, count);
  }
  return found.map(([item]) => item);
}

/**
 * A card that is being learned returns when its minutes are up, or sooner if nothing else is left. Besides those, the cards that are
 * due come first, and then new ones.
 */
export function agendaOf(
  items: readonly Item[],
  memories: ReadonlyMap<string, Memory>,
  time: number,
  newPerDay: number,
): Agenda {
  const today = dayOf(time);
  const [fresh, ripe, waiting, due]: Item[][] = [[], [], [], []];
  let [begunToday, nextDay] = [0, Infinity];
  for (const item of items) {
    const memory = memories.get(item.key);
    if (memory && dayOf(memory.first) === today) begunToday++;
    if (!memory) fresh.push(item);
    else if (!isKnown(memory)) (memory.due <= time ? ripe : waiting).push(item);
    else if (dayOf(memory.due) <= today) due.push(item);
    else nextDay = Math.min(nextDay, dayOf(memory.due));
  }
  const allowed = fresh.slice(0, Math.max(0, newPerDay - begunToday));
  const lists = [ripe, due, allowed, waiting];
  const learning = ripe.length + waiting.length;
  if (newPerDay && fresh.length > allowed.length) nextDay = today + 1;
  return {
    next: lists.flatMap((list) => soonest(list, memories, AHEAD)).slice(0, AHEAD),
    left: learning + due.length + allowed.length,
    counts: { fresh: fresh.length, learning, known: items.length - fresh.length - learning },
    daysToNext: nextDay < Infinity ? nextDay - today : undefined,
  };
}
