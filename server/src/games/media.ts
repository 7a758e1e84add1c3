// A game's pictures and sounds. They arrive inside it as data URLs, and are stored and served apart.
import type { Game } from '../../../src/player/game.js';
import { MEDIA, SIDES } from '../../../src/player/rows.js';
import { hashOf } from '../http/secrets.js';

export interface MediaFile {
  hash: string;
  type: string;
  content: Buffer;
}

/** Gives a file another address. `place` says where it is, for a message. */
export type Readdress = (address: string, place: string) => string | Promise<string>;

export function addressOf(gameId: string, hash: string): string {
  return `/g/${gameId}/media/${hash}`;
}

/** Gives nothing for one that is damaged, or is neither a picture nor a sound. */
export async function fileIn(dataUrl: `data:${string}`): Promise<MediaFile | undefined> {
  const blob = await fetch(dataUrl).then(
    (response) => response.blob(),
    () => undefined,
  );
  if (!blob || !/^(image|audio|video)\/[\w.+-]+(;[\w=.-]+)*$/.test(blob.type)) return undefined;
  const content = Buffer.from(await blob.arrayBuffer());
  return { hash: hashOf(content).slice(0, 32), type: blob.type, content };
}

export function dataUrlOf({ type, content }: MediaFile): string {
  return `data:${type};base64,${content.toString('base64')}`;
}

export async function readdressed(given: Game, readdress: Readdress): Promise<Game> {
  const game = structuredClone(given);
  const change = async <Key extends string>(
    holder: Partial<Record<Key, string>>,
    key: Key,
    place: string,
  ): Promise<void> => {
    const address = holder[key];
    if (address) holder[key] = await readdress(address, place);
  };
  for (const [index, row] of game.rows.entries())
    for (const side of SIDES)
      for (const medium of MEDIA)
        await change(row[side], medium, `The ${medium === 'image' ? 'picture' : 'sound'} on card ${index + 1}`);
  await change(game.looks, 'logo', 'The logo');
  await change(game.looks, 'back', 'The card back');
  if (game.track) await change(game.track, 'url', 'The music');
  return game;
}
