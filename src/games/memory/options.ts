import {
  decimal,
  DIFFICULTIES,
  keyword,
  listed,
  sizes,
  whole,
  withPresets,
  type Difficulty,
  type Option,
  type OptionTable,
  type Sizes,
} from '../../core/options.js';

export interface MemoryOptions {
  pairs: Sizes;
  timeLimit: number | null;
  reveal: number;
  preview: number;
  /** A count, or names. */
  players: number | string[];
  opponent: Difficulty | null;
}

const MOST_PLAYERS = 4;
const LONGEST_NAME = 40;

const playerCount = whole(1, 1, MOST_PLAYERS);

const players: Option<MemoryOptions['players']> = {
  kind: 'text',
  fallback: 1,
  allowed: `${playerCount.allowed}, or that many names with commas between, each up to ${LONGEST_NAME} characters`,
  read(given) {
    if (typeof given === 'number' || (typeof given === 'string' && !isNaN(+given))) return playerCount.read(given);
    const names = listed(given).map((name) => (typeof name === 'string' ? name.trim() : ''));
    const fits =
      names.length && names.length <= MOST_PLAYERS && names.every((name) => name && name.length <= LONGEST_NAME);
    return fits ? names : undefined;
  },
};

export const memoryOptions: OptionTable<MemoryOptions> = {
  pairs: withPresets(sizes(8), { easy: 6, hard: 12 }),
  timeLimit: decimal(null, 0.1, 86_400),
  reveal: withPresets(decimal(1, 0.1, 60), { easy: 1.5, hard: 0.5 }),
  preview: decimal(0, 0, 600),
  players,
  opponent: keyword(null, DIFFICULTIES),
};

/** How many people play. The computer, if there is one, takes the turn after them. */
export function peopleIn({ players }: Pick<MemoryOptions, 'players'>): number {
  return Array.isArray(players) ? players.length : players;
}
