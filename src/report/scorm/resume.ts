// The game in hand as suspend data, and back.
import { termsKey } from '../../core/rules.js';
import { RECORD_VERSION } from '../../core/run.js';
import type { GameLink } from '../../shell/link/link.js';
import type { WatchedGame } from '../../shell/link/watcher.js';
import { readSuspended, writeSuspended } from './suspend.js';

/** Gives `''` unless a game is under way. */
export function suspendedOf({ phase, record }: WatchedGame, link: GameLink): string {
  if (!record || (phase !== 'playing' && phase !== 'paused')) return '';
  return writeSuspended({ ...record, termsKey: termsKey(link.rules, record), variant: link.variantOf(record) ?? '' });
}

/** The game on show may be one that another pupil left in this browser, so it goes in any case. */
export function resume(game: WatchedGame, link: GameLink, suspended: string): void {
  if (game.phase === 'playing') return;
  try {
    const { seed, variant, moves, durationMs, termsKey: key } = readSuspended(suspended);
    const setup = link.setupFor(seed, variant);
    if (termsKey(link.rules, setup) !== key) throw new Error('The game has been changed.');
    game.restore({ version: RECORD_VERSION, game: link.rules.game, ...setup, moves, durationMs });
  } catch {
    game.reset();
  }
}
