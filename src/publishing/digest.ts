import { fingerprint } from '../internal/values.js';
import { fromData, toData } from '../player/data.js';
import type { Game } from '../player/game.js';
import { asShared } from '../player/shared.js';

/** By this a builder tells whether what it has is what is published. It may remember what `ofFile` gave for a data URL. */
export function digestOf(game: Game, ofFile: (url: string) => string = fingerprint): string {
  const shortened = (_: string, value: unknown): unknown =>
    typeof value === 'string' && value.startsWith('data:') ? ofFile(value) : value;
  return fingerprint(JSON.stringify(toData(fromData(toData(asShared(game)))), shortened));
}
