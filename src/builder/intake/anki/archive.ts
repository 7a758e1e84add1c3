// The ZIP file of an Anki package, in its three versions. See rslib/src/import_export/package/ in ankitects/anki.
import { problem, type Unzip } from '../../../internal/packages.js';
import { messagesIn, numberIn, textIn } from './protobuf.js';
import { unzstd } from './zstd.js';

export interface Archive {
  /** The SQLite database. */
  collection: Uint8Array;
  /** The names that notes know the pictures and sounds by. */
  names: string[];
  filesNamed(names: readonly string[]): Map<string, Uint8Array>;
}

export const LIMITS = {
  kind: 'Anki package',
  megabytes: 100,
  advice: 'In Anki, export one deck of it, or leave out the media.',
};

/** By version, from 1. A newer package also has the oldest, with one note that asks for a newer Anki. */
const COLLECTIONS = ['collection.anki2', 'collection.anki21', 'collection.anki21b'];
const LATEST = COLLECTIONS.length;

export function openArchive(bytes: Uint8Array, name: string, { unpack }: Unzip): Archive {
  const wanted = (paths: readonly string[]): Record<string, Uint8Array | undefined> => {
    const set = new Set(paths);
    return unpack(bytes, (path) => set.has(path), name, LIMITS);
  };
  const top = wanted(['meta', 'media', ...COLLECTIONS]);
  const version = top.meta ? numberIn(top.meta, 1) : top[COLLECTIONS[1]] ? 2 : 1;
  if (!COLLECTIONS[version - 1])
    throw problem('deck-invalid', name, 'it is from a newer Anki. Export it with "Support older Anki versions" on.');
  const collection = top[COLLECTIONS[version - 1]];
  if (!collection) throw new Error('it has no collection in it');

  let room = LIMITS.megabytes * 1024 * 1024;
  function opened(stored: Uint8Array): Uint8Array {
    const data = version === LATEST ? unzstd(stored, room) : stored;
    if (!data)
      throw problem('too-large', name, `it unpacks to more than the limit of ${LIMITS.megabytes} MB. ${LIMITS.advice}`);
    room -= data.length;
    return data;
  }

  /** In the ZIP file, each is called by a number. */
  function mediaList(list: Uint8Array): [path: string, name: unknown][] {
    if (version < LATEST) return Object.entries(JSON.parse(new TextDecoder().decode(list)));
    return messagesIn(list, 1).map((entry, index) => [String(index), textIn(entry, 1)]);
  }

  const listed = top.media ? mediaList(opened(top.media)) : [];
  const paths = new Map(listed.map(([path, each]) => [String(each).normalize(), path]));
  return {
    collection: opened(collection),
    names: [...paths.keys()],
    filesNamed(names) {
      const files = wanted(names.map((each) => paths.get(each) as string));
      const found = names.flatMap((each): [string, Uint8Array][] => {
        const stored = files[paths.get(each) as string];
        return stored ? [[each, opened(stored)]] : [];
      });
      return new Map(found);
    },
  };
}
