import { finishedRun } from '../../core/replay.js';
import { gradeOf, type Rules } from '../../core/rules.js';
import { Run, type GameRecord } from '../../core/run.js';
import { sameContent } from '../../core/values.js';

function markOf(rules: Rules, { result, state }: Run): unknown {
  return [result, gradeOf(rules, state)];
}

/**
 * The times of its moves are most of a record. This gives the same game with each move but the last made as early as the rules allow,
 * or the record as it is where that would change the result.
 */
export function withoutPauses(rules: Rules, record: GameRecord): GameRecord {
  const played = finishedRun(rules, record);
  const run = new Run(rules, played.setup);
  for (const [index, [playedAtMs, move]] of record.moves.entries()) {
    let atMs = index === record.moves.length - 1 ? playedAtMs : run.durationMs;
    while (!run.play(move, atMs)) {
      atMs = run.dueMs;
      if (atMs > playedAtMs) return record;
    }
  }
  run.advance(record.durationMs);
  return sameContent(markOf(rules, run), markOf(rules, played)) ? run.record : record;
}
