// What an author sends, checked and taken apart for storing.
import { tidyName } from '../../../src/internal/results.js';
import { sum } from '../../../src/internal/values.js';
import { fromData, toData } from '../../../src/player/data.js';
import { titleOf, type Game } from '../../../src/player/game.js';
import { asShared } from '../../../src/player/shared.js';
import { digestOf } from '../../../src/publishing/digest.js';
import type { Limits } from '../../../src/publishing/protocol.js';
import { Refusal } from '../http/refusal.js';
import { Marker } from '../results/marker.js';
import { addressOf, fileIn, readdressed, type MediaFile } from './media.js';

export interface Upload {
  source: string;
  title: string;
  tag: string;
  digest: string;
  passGrade: number | null;
  /** The game's JSON, with its files' addresses on this server. */
  data: string;
  /** The fingerprints that its records will name. */
  decks: string[];
  files: MediaFile[];
}

/** Every player downloads all of this before the first card. */
const MOST_TEXT_BYTES = 5e6;
const LONGEST_TITLE = 200;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e5) / 10} MB`;

function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes > limit)
    throw new Refusal(413, 'too-large', `${what} has ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`);
}

function refusing<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = (error as Error).message.replace(/\.$/, '');
    throw new Refusal(422, 'bad-game', `This game cannot be published: ${cause}.`);
  }
}

async function takenApart(game: Game, id: string, limits: Limits): Promise<[Game, MediaFile[]]> {
  const files = new Map<string, MediaFile>();
  const light = await readdressed(game, async (address, place) => {
    if (/^https?:\/\//i.test(address)) return address;
    const file = address.startsWith('data:') ? await fileIn(address as `data:${string}`) : undefined;
    if (!file) throw new Refusal(422, 'bad-game', `${place} is missing, damaged, or not a picture or sound.`);
    checkSize(place, file.content.length, limits.file);
    files.set(file.hash, file);
    return addressOf(id, file.hash);
  });
  return [light, [...files.values()]];
}

export async function readUpload(given: unknown, id: string, limits: Limits): Promise<Upload> {
  const game = asShared(refusing(() => fromData(given)));
  const [light, files] = await takenApart(game, id, limits);
  const data = JSON.stringify(toData(light));
  const textBytes = Buffer.byteLength(data);
  checkSize('The game’s text', textBytes, MOST_TEXT_BYTES);
  checkSize('The game', textBytes + sum(files.map(({ content }) => content.length)), limits.game);
  const { decks } = refusing(() => new Marker(light));
  const title = [...tidyName(titleOf(game))].slice(0, LONGEST_TITLE).join('');
  const passGrade = /^\d{1,3}$/.test(game.passGrade.trim()) ? Number(game.passGrade) : null;
  return { source: game.id, title, tag: game.tag, digest: digestOf(game), passGrade, data, decks, files };
}
