// Legal records that are as costly to replay as their length allows.
import { Run } from '../../lib/core/run.js';
import { RULES, newRun } from '../../test/support/random-play.js';

const SEED = 'x'.repeat(10_000);
const MOST_MOVES = 20_000;

/** One mismatch hands the turn to the computer, which has seen every card and can match any two from then on. */
function computerAlone() {
  const { options } = newRun('memory-grid', '', { pairs: Array(50).fill(100), opponent: 'hard', preview: 1 }).setup;
  const deal = options.pairs.map(() => Array(100).fill(1));
  deal[0][0] = 2;
  const run = new Run(RULES['memory-grid'], { seed: SEED, options, deck: 'test', deal });
  for (const tile of [0, 2]) run.play(run.state.tiles.indexOf(tile), 1000);
  return { ...run.record, durationMs: 2 ** 40 };
}

function longestPairs() {
  const run = newRun('memory-grid', SEED, { pairs: Array(50).fill(100) });
  while (!run.state.outcome) {
    const { tiles } = run.state;
    for (const tile of tiles.keys()) run.play(tiles.indexOf(tile), run.durationMs);
    if (!run.state.outcome) run.advance(run.dueMs);
  }
  return run.record;
}

function beatTaps() {
  const { record } = newRun('reflex-pad', SEED, { mode: 'beat', bpm: 120 });
  return { ...record, moves: Array(MOST_MOVES).fill([2500, 0]), durationMs: 2500 };
}

function simonReminders() {
  const run = newRun('simon-board', SEED, { levels: 100 });
  const later = () => run.durationMs + 100_000;
  while (run.state.level < 100) {
    run.advance(later());
    run.play(run.state.sequence[run.state.progress], run.durationMs);
  }
  for (let reminder = 0; reminder < 10_000; reminder++) run.play(8, later());
  return run.record;
}

export const COSTLY_RECORDS = {
  'two moves, then the computer plays 50 levels of 100 pairs': computerAlone,
  '50 levels of 100 pairs, played by hand': longestPairs,
  '20,000 taps on one beat': beatTaps,
  '10,000 reminders at Simon’s level 100': simonReminders,
};
