import {
  asList,
  decimal,
  flag,
  keyword,
  sizes,
  whole,
  withPresets,
  type Difficulty,
  type Option,
  type ValuesOf,
} from '../../kit/rules.js';

const MOST_PLAYERS = 4;
const LONGEST_NAME = 40;

const playerCount = whole(1, 1, MOST_PLAYERS);

const players: Option<number | string[]> = {
  kind: 'text',
  fallback: 1,
  allowed: `${playerCount.allowed}, or that many names with commas between, each up to ${LONGEST_NAME} characters`,
  read(given) {
    if (typeof given === 'number' || (typeof given === 'string' && !isNaN(+given))) return playerCount.read(given);
    const names = (typeof given === 'string' ? given.split(',') : asList(given)).map((name) =>
      typeof name === 'string' ? name.trim() : '',
    );
    const fits =
      names.length && names.length <= MOST_PLAYERS && names.every((name) => name && name.length <= LONGEST_NAME);
    return fits ? names : undefined;
  },
};

export const memoryOptions = {
  /**
   * How many pairs, drawn at random for each game. A list (`4,6,8`) is played as levels. With an author's deck the default is all of
   * it, up to 20.
   */
  pairs: withPresets(sizes(8), { easy: 6, hard: 12 }),
  /** A countdown in seconds for each level; at zero the game is lost. Without it the clock counts up. */
  timeLimit: decimal(null, 0.1, 86_400),
  /** How many seconds a mismatch stays up. */
  reveal: withPresets(decimal(1, 0.1, 60), { easy: 1.5, hard: 0.5 }),
  /** How many seconds all cards are shown at the start of a level. */
  preview: decimal(0, 0, 600),
  /** A count, or names (`Ada,Ben`). A match earns another turn. */
  players,
  /** A computer player that knows only cards it has seen. */
  opponent: keyword<Difficulty, null>(null, ['easy', 'normal', 'hard']),
};

export interface MemoryOptions extends ValuesOf<typeof memoryOptions> {}

export const settings = {
  /** Each back shows its number, for calling out in a class. */
  numbered: flag,
};

export interface MemorySettings extends ValuesOf<typeof settings> {}

export function isInTurns(options: MemoryOptions): boolean {
  return peopleIn(options) > 1 || Boolean(options.opponent);
}

/** How many people play. The computer, if there is one, takes the turn after them. */
export function peopleIn({ players }: Pick<MemoryOptions, 'players'>): number {
  return Array.isArray(players) ? players.length : players;
}
