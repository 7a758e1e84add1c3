import type { Evidence, Replay } from '../../../src/publishing/boards.js';
import { Refusal } from '../http/refusal.js';
import type { GameStore } from './store.js';

/** With the cards that it was played with, if they are of a published game and still kept. */
export async function replayOf(games: GameStore, game: string | null, evidence: Evidence): Promise<Replay> {
  if (!game || !evidence.version) return evidence;
  try {
    return { ...evidence, game: JSON.parse(await games.dataOf(game, evidence.version)) };
  } catch (error) {
    if (error instanceof Refusal) return evidence;
    throw error;
  }
}
