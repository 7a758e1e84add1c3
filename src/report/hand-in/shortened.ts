// The times of its moves are most of a record, and a long game's mistakes are most of the rest.
import { finishedRun } from '../../core/replay.js';
import { gradeOf, type Move, type Rules } from '../../core/rules.js';
import { Run, type GameRecord } from '../../core/run.js';
import { sameContent } from '../../core/values.js';

/** The moves of the rules' own shortcut to the same result, if they know one, and otherwise those that were made. */
function movesTo(rules: Rules, played: Run): Move[] {
  if (!rules.shortcut) return played.record.moves.map(([, move]) => move);
  const run = new Run(rules, played.setup);
  for (let turn = 0; turn < played.moveCount && !run.state.outcome; turn++) {
    if (run.dueMs < Infinity) run.advance(run.dueMs);
    run.play(rules.shortcut(run.state, played.state), run.durationMs);
  }
  return run.record.moves.map(([, move]) => move);
}

function markOf(rules: Rules, { result, state }: Run): unknown {
  return [result, gradeOf(rules, state)];
}

/**
 * A game with the same result, in which each move but the last is made as early as the rules allow. Where that would change the
 * result, it is the record as it is.
 */
export function shortened(rules: Rules, record: GameRecord): GameRecord {
  const played = finishedRun(rules, record);
  const moves = movesTo(rules, played);
  const [lastMs = 0] = record.moves.at(-1) ?? [];
  const run = new Run(rules, played.setup);
  for (const [index, move] of moves.entries()) {
    let atMs = index === moves.length - 1 ? lastMs : run.durationMs;
    while (!run.play(move, atMs)) {
      atMs = run.dueMs;
      if (atMs > lastMs) return record;
    }
  }
  run.advance(record.durationMs);
  return sameContent(markOf(rules, run), markOf(rules, played)) ? run.record : record;
}
