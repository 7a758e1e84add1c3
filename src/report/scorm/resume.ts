// The game in hand as suspend data, and back.
import { termsKey, type Move, type Rules } from '../../core/rules.js';
import { recordVersion, Run, type GameRecord } from '../../core/run.js';
import type { GameLink } from '../../shell/link/link.js';
import type { WatchedGame } from '../../shell/link/watcher.js';
import { readSuspended, writeSuspended } from './suspend.js';

function gistsOf(rules: Rules, record: GameRecord): Move[] {
  const run = new Run(rules, record);
  return record.moves.map(([atMs, move]) => {
    run.advance(atMs);
    const gist = typeof move === 'string' ? (rules.gist?.(run.state, move) ?? move) : move;
    run.play(move, atMs);
    return gist;
  });
}

/** Gives `''` unless a game is under way. */
export function suspendedOf({ phase, record }: WatchedGame, link: GameLink): string {
  if (!record || (phase !== 'playing' && phase !== 'paused')) return '';
  const { rules } = link;
  const played = { ...record, termsKey: termsKey(rules, record), variant: link.variantOf(record) ?? '' };
  return writeSuspended(played, rules.gist && (() => gistsOf(rules, record)));
}

/** The game on show may be one that another pupil left in this browser, so it goes in any case. */
export function resume(game: WatchedGame, link: GameLink, suspended: string): void {
  if (game.phase === 'playing') return;
  try {
    const { seed, variant, moves, durationMs, termsKey: key } = readSuspended(suspended, link.setupFor);
    const setup = link.setupFor(seed, variant);
    if (termsKey(link.rules, setup) !== key) throw new Error('The game has been changed.');
    game.restore({ version: recordVersion(link.rules), game: link.rules.game, ...setup, moves, durationMs });
  } catch {
    game.reset();
  }
}
