import { replayWith } from './core/replay.js';
import type { GameResult } from './core/run.js';
import { clickyRules, type ClickyStats } from './games/clicky/rules.js';
import { memoryRules, type MemoryStats } from './games/memory/rules.js';
import { beatMode } from './games/reflex/beat-rules.js';
import { reflexRules, type ReflexStats } from './games/reflex/rules.js';
import { simonRules, type SimonStats } from './games/simon/rules.js';

export type { GameRecord, GameResult } from './core/run.js';
export type { ClickyStats, MemoryStats, ReflexStats, SimonStats };
export type GameStats = SimonStats | MemoryStats | ClickyStats | ReflexStats;

/**
 * Works out a game's result from its record, with the same rules that the elements use.
 * Throws an error that names the first thing wrong with the record.
 */
export function replay(record: unknown): GameResult<GameStats> {
  return replayWith(
    [simonRules, memoryRules, clickyRules, reflexRules(() => beatMode)],
    record,
  ) as GameResult<GameStats>;
}
