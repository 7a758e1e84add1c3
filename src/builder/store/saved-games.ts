// Saved games, format 2. Pictures, sounds and shared decks are stored apart, under their fingerprints, so that a keystroke does not write them again.
import { fingerprint, isObject } from '../../internal/values.js';
import { fromFormat1 } from '../../migrations/builder/format-1.js';
import { FORMAT, fromData, toData } from '../../player/data.js';
import { titleOf, type Game } from '../../player/game.js';
import type { Activity, Tag } from '../../player/kinds.js';
import { isEmpty, type Row } from '../../player/rows.js';
import { draftOf, type Draft } from '../draft.js';
import type { SharedDeck } from '../results/shared-decks.js';
import { keysFrom, transact } from './database.js';

export interface Summary {
  key: string;
  title: string;
  tag: Tag;
  /** Absent if it has none. */
  activities?: Activity[];
  cards: number;
  changedAt: number;
  deletedAt?: number;
  /** It was opened from a download, and has not been changed since. */
  fromFile?: boolean;
}

interface Saved extends Summary, Omit<Draft, keyof Game | 'sharedDecks'> {
  format?: number;
  /** The game's data, with `{ media: key }` for each data URL. */
  json: string;
  /** The keys of all that is stored apart. A waiting table's files have theirs in place of their `url`. */
  media: string[];
}

const GAME = 'game:1:';
const MEDIA = 'media:1:';
const DECK = `${MEDIA}deck:`;

const mediaKeys = new Map<string, string>();
/** The media that were there at the last look. It only saves work: each write checks it. */
let seenMedia = new Set<IDBValidKey>();

function mediaKey(url: string): string {
  const key = mediaKeys.get(url) ?? `${MEDIA}${fingerprint(url)}-${url.length}`;
  mediaKeys.set(url, key);
  return key;
}

/** The tables, with another address for each file that came with them. A file that gets none is left out. */
function withAddresses(tables: Draft['tables'], addressOf: (url: string) => unknown): Draft['tables'] {
  return tables.map((table) => {
    if (!table.packed) return table;
    const media = table.packed.media.map((file) => ({ ...file, url: addressOf(file.url) as string }));
    return { ...table, packed: { ...table.packed, media: media.filter(({ url }) => url) } };
  });
}

export function summaryOf(key: string, draft: Draft): Summary {
  const cards = draft.rows.filter((row) => !isEmpty(row)).length;
  const { tag, activities } = draft;
  return {
    key,
    title: titleOf(draft),
    tag,
    ...(activities.length > 0 && { activities }),
    cards,
    changedAt: Date.now(),
  };
}

export function listGames(): Promise<Summary[]> {
  return transact('readonly', (store) => store.getAll(keysFrom(GAME)));
}

/** Writes the entries, and those of the media that seem to be missing. Returns whether all the media are there now. */
function write(entries: [string, unknown][], media: Map<string, unknown>): Promise<boolean> {
  return transact('readwrite', async (store) => {
    const wanted = [...[...media].filter(([key]) => !seenMedia.has(key)), ...entries];
    const writes = wanted.map(([key, value]) => store.put(value, key));
    const present = store.getAllKeys(keysFrom(MEDIA));
    // At once, because a reload would abort a transaction that is still open.
    store.transaction.commit();
    const [keys] = await Promise.all([present, ...writes]);
    seenMedia = new Set(keys);
    return [...media.keys()].every((key) => seenMedia.has(key));
  });
}

export async function saveGame(summary: Summary, draft: Draft): Promise<void> {
  const media = new Map<string, unknown>(draft.sharedDecks.map((deck) => [DECK + deck.name, deck]));
  const storedApart = (url: string): string => {
    media.set(mediaKey(url), url);
    return mediaKey(url);
  };
  const json = JSON.stringify(toData(draft), (_, value: unknown) =>
    typeof value === 'string' && value.startsWith('data:') ? { media: storedApart(value) } : value,
  );
  const tables = withAddresses(draft.tables, storedApart);
  const { pasted, pastedPicks, handedIn } = draft;
  const saved: Saved = {
    ...summary,
    format: FORMAT,
    json,
    media: [...media.keys()],
    pasted,
    pastedPicks,
    tables,
    handedIn,
  };
  const isWhole = (await write([[GAME + summary.key, saved]], media)) || (await write([], media));
  if (!isWhole) throw new Error('The pictures and sounds were not stored.');
}

function draftFrom(saved: Saved, media: Map<string, unknown>): Draft {
  const { format, json, pasted, pastedPicks, handedIn } = saved;
  const tables = withAddresses(saved.tables, (key) => media.get(key));
  // A card whose file the browser has lost names it, so that the author is asked for it again.
  const data: unknown = JSON.parse(json, function (this: Record<string, unknown>, name, value: unknown) {
    return isObject(value) && 'media' in value ? (media.get(value.media as string) ?? this[`${name}Name`]) : value;
  });
  if (!format) return { ...draftOf(fromData(fromFormat1(data))), pasted, tables, handedIn };
  const sharedDecks = [...media].flatMap(([key, deck]) => (key.startsWith(DECK) ? (deck as SharedDeck) : []));
  return { ...fromData(data), pasted, pastedPicks, tables, handedIn, sharedDecks };
}

export function loadGame(key: string): Promise<Draft | undefined> {
  return transact('readonly', async (store) => {
    const saved: Saved | undefined = await store.get(GAME + key);
    if (!saved) return undefined;
    const values: unknown[] = await Promise.all(saved.media.map((each) => store.get(each)));
    const media = new Map(saved.media.flatMap((each, index) => (values[index] ? [[each, values[index]]] : [])));
    for (const [each, value] of media) {
      seenMedia.add(each);
      if (typeof value === 'string') mediaKeys.set(value, each);
    }
    return draftFrom(saved, media);
  });
}

/** A game's cards without their pictures and sounds, which is much less to read. */
export function loadWords(key: string): Promise<Row[]> {
  return transact('readonly', async (store) => {
    const saved: Saved | undefined = await store.get(GAME + key);
    return saved ? draftFrom(saved, new Map()).rows : [];
  });
}

/** Without `deletedAt`, it brings the game back. */
export function markDeleted(key: string, deletedAt?: number): Promise<void> {
  return transact('readwrite', async (store) => {
    const saved: Saved | undefined = await store.get(GAME + key);
    if (saved) await store.put({ ...saved, deletedAt }, GAME + key);
  });
}

/** Removes the games that are `gone`, and all media that no game has any more. */
export function sweep(gone: (game: Summary) => boolean): Promise<void> {
  return transact('readwrite', async (store) => {
    const games: Saved[] = await store.getAll(keysFrom(GAME));
    const used = new Set<IDBValidKey>(games.flatMap((game) => (gone(game) ? [] : game.media)));
    const unused = (await store.getAllKeys(keysFrom(MEDIA))).filter((key) => !used.has(key));
    const removed = games.filter(gone).map(({ key }) => key);
    await Promise.all([...removed.map((key) => GAME + key), ...unused].map((key) => store.delete(key)));
  });
}
