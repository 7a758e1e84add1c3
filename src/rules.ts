import { checkDeal, checkDealIsFull } from './cards/check-deal.js';
import { dealingOf } from './cards/dealing.js';
import { quote, readRecord } from './core/record.js';
import { checkOptions, readSetup, replayed } from './core/replay.js';
import type { Rules } from './core/rules.js';
import { refuse, type GameRecord, type GameResult } from './core/run.js';
import type { DeckName } from './decks/model/deck-names.js';
import type { Cards } from './decks/model/card.js';
import { RULES } from './generated/rules.js';
import type { GameStats } from './generated/stats.js';
import { boardFor, boardId } from './leaderboard/scores/board.js';

export type { GameRecord, GameResult } from './core/run.js';
export type * from './generated/stats.js';

/** What a record has to be. Only what is given is compared. */
export interface Expected {
  game?: string;
  seed?: string;
  /** By property name. */
  options?: object;
  /** The deck: its cards or rows, or a built-in one's name. */
  cards?: Cards | DeckName;
  /** How `cards` is read, if the element was told. */
  hasHeader?: boolean;
  noHeader?: boolean;
  useColumns?: string;
}

/** An outside game's rules, whatever its state and options. */
type OwnRules<Stats> = Pick<Rules, 'game'> & { stats?(state: never): Stats };

function rulesOf({ game }: GameRecord, own: Rules | undefined): Rules {
  return [own, ...RULES].find((each) => each && each.game === game) ?? refuse(`unknown game ${quote(game)}`);
}

/**
 * The id of the board that a record ranks on, for a score server. `fixedSeed` is whether its game has a `seed` attribute, and
 * `rules` are an outside game's.
 */
export function boardOf(record: GameRecord, fixedSeed: boolean, rules?: OwnRules<object>): string {
  const found = rulesOf(record, rules as Rules | undefined);
  if (found.selfMarked) refuse(`<${found.game}> has no leaderboard`);
  return boardId(boardFor(found, record, fixedSeed));
}

/**
 * Works out a game's result from its record, with the same rules that the elements use. Throws an error that names the
 * first thing wrong with the record. One that is not as `expected` is refused before any move is played.
 */
export function replay<Stats extends object>(
  record: unknown,
  expected: Expected & { rules: OwnRules<Stats> },
): GameResult<Stats>;
// eslint-disable-next-line @typescript-eslint/unified-signatures
export function replay(record: unknown, expected: Expected | undefined): GameResult<GameStats>;
// Last, and apart, so that `records.map(replay)` and `ReturnType<typeof replay>` take this one.
export function replay(record: unknown): GameResult<GameStats>;
export function replay(record: unknown, expected?: Expected & { rules?: OwnRules<object> }): GameResult {
  const read = readRecord(record);
  const own = expected?.rules as Rules | undefined;
  const { game = own?.game, seed, options, cards, hasHeader, noHeader, useColumns } = expected ?? {};
  if (game !== undefined && read.game !== game)
    refuse(`it is for ${quote(read.game)}, not the expected ${quote(game)}`);
  const rules = rulesOf(read, own);
  const setup = readSetup(rules, read);
  if (seed !== undefined && setup.seed !== seed) refuse('its seed is not the expected one');
  if (options) checkOptions(rules, setup, options);

  const dealing = dealingOf(rules);
  if (!dealing && cards) refuse('cards were expected, and its game has none');
  const hadCards = dealing && checkDeal(dealing, setup, cards, { hasHeader, noHeader, useColumns });
  // What an outside game's groups mean is its own affair, so their lengths tell nothing.
  if (dealing && !hadCards && options && rules !== own) checkDealIsFull(dealing, setup);
  return replayed(rules, setup, read).result;
}
