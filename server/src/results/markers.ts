import { LRUCache } from 'lru-cache';
import { readRecord, type GameRecord } from '../../../src/internal/results.js';
import { fromData } from '../../../src/player/data.js';
import type { Marking } from '../../../src/player/marking.js';
import type { GameStore } from '../games/store.js';
import { Refusal } from '../http/refusal.js';
import { Marker } from './marker.js';

/** Runs work that holds the server up, and charges the caller for it. */
type Charging = <Result>(work: () => Result) => Result;

const CACHED_CHARACTERS = 20e6;

function refusing<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal(422, 'bad-record', (error as Error).message);
  }
}

/** Finds the version of a game that a record was played in. A version never changes, so any copy of the server may remember it. */
export class Markers {
  readonly #games: GameStore;
  readonly #known = new LRUCache<string, Marker>({ maxSize: CACHED_CHARACTERS });

  constructor(games: GameStore) {
    this.#games = games;
  }

  async mark(game: string, given: unknown, charging: Charging): Promise<Marking & { version: number }> {
    const record: GameRecord = refusing(() => readRecord(given));
    const versions = await this.#games.versionsWith(game, record.deck ?? '');
    for (const version of versions) {
      const marker = await this.#markerOf(game, version, charging);
      const marking = charging(() => refusing(() => marker.mark(record)));
      if (marking) return { ...marking, version };
    }
    const other = versions.length ? 'rules' : 'cards';
    throw new Refusal(422, 'other-game', `The record was played with other ${other} than this game has.`);
  }

  async seedOf(game: string, version: number): Promise<string | null> {
    return (await this.#markerOf(game, version, (work) => work())).seed;
  }

  async #markerOf(game: string, version: number, charging: Charging): Promise<Marker> {
    const key = `${game} ${version}`;
    const known = this.#known.get(key);
    if (known) return known;
    const data = await this.#games.dataOf(game, version);
    const marker = charging(() => new Marker(fromData(JSON.parse(data))));
    this.#known.set(key, marker, { size: data.length });
    return marker;
  }
}
