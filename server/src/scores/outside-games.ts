import { pathToFileURL } from 'node:url';
import type { Rules } from '../../../src/internal/games.js';
import { isObject } from '../../../src/internal/values.js';

const isRules = (value: unknown): value is Rules =>
  isObject(value) && typeof value.game === 'string' && typeof value.play === 'function';

/** Every game's rules that a module exports. */
export async function loadOutsideGames(path: string): Promise<Rules[]> {
  const games = Object.values(await import(pathToFileURL(path).href)).filter(isRules);
  if (!games.length) throw new Error(`RULES is "${path}", which exports no game's rules.`);
  return games;
}
