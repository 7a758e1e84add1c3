// Progress as JSON, format 1. docs/storage.md describes it.
import type { Memory } from './schedule.js';

export interface ProgressFile {
  format: typeof FORMAT;
  version: number;
  /** The key of each card in the deck. */
  deck: string[];
  /** One for each card that has been rated. */
  cards: Memory[];
}

const FORMAT = 'playtag-progress';
const VERSION = 1;
/** 20,000 cards, both ways, are under half of this. */
export const MOST_BYTES = 30_000_000;
const MOST_CARDS = 40_000;
const LATEST_TIME = Date.UTC(3000, 0);

/** The least and the most of each number. */
const RANGES = {
  state: [1, 3],
  due: [0, LATEST_TIME],
  first: [0, LATEST_TIME],
  last: [0, LATEST_TIME],
  stability: [0.001, 36_500],
  difficulty: [1, 10],
  step: [0, 100],
  reps: [1, Infinity],
  lapses: [0, Infinity],
};

function refuse(reason: string): never {
  throw new Error(`This is not saved progress: ${reason}. Nothing has changed.`);
}

function isKey(key: unknown): key is string {
  return typeof key === 'string' && /^[\w-]{1,20} [\w-]{1,20}$/.test(key);
}

function memoryOf(given: Record<string, unknown> | null, index: number): Memory {
  const numbers = Object.entries(RANGES).map(([name, [least, most]]) => {
    const value = given?.[name];
    const fits = typeof value === 'number' && value >= least && value <= most;
    return fits && (/stability|difficulty/.test(name) || Number.isInteger(value))
      ? [name, value]
      : refuse(`card ${index + 1} has a bad "${name}"`);
  });
  return isKey(given?.key)
    ? { key: given.key, ...Object.fromEntries(numbers) }
    : refuse(`card ${index + 1} has a bad "key"`);
}

function parsed(text: string): unknown {
  if (text.length > MOST_BYTES) refuse('it is larger than the limit of 30 MB');
  try {
    return JSON.parse(text.trim());
  } catch {
    return refuse('it is not JSON, or it is cut off');
  }
}

export function fileOf(deck: string[], cards: Memory[]): ProgressFile {
  return structuredClone({ format: FORMAT, version: VERSION, deck, cards });
}

/** Takes the data or its text. Throws an error that names the first thing wrong. */
export function readFile(given: unknown): Pick<ProgressFile, 'deck' | 'cards'> {
  const { format, version, deck, cards } = Object(typeof given === 'string' ? parsed(given) : given);
  if (format !== FORMAT) refuse(`its "format" is not "${FORMAT}"`);
  if (version !== VERSION) refuse('it is of a newer version than this page knows');
  if (!Array.isArray(deck) || !Array.isArray(cards)) refuse('its cards are missing');
  if (Math.max(deck.length, cards.length) > MOST_CARDS) refuse('it has more cards than a deck can');
  return { deck: deck.filter(isKey), cards: cards.map(memoryOf) };
}
