import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { isProblem, problem } from './problem.js';

export type Files = Record<string, Uint8Array>;

const MOST_JSON_BYTES = 2 * 1024 * 1024;
const MOST_ENTRIES = 65_535;
/** Deflate grows a piece at most a thousandfold, so this bounds the work that is done before a refusal. */
const PIECE_BYTES = 16_384;

function tooLarge(name: string, what: string): Error {
  return problem('too-large', name, `${what}. Use fewer or smaller pictures and sounds.`);
}

/** The wanted files' sizes as the ZIP's directory states them. Nothing is unpacked. */
function statedSizes(bytes: Uint8Array, wanted: Set<string>, name: string, limit: number): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  let entries = 0;
  unzipSync(bytes, {
    filter(file) {
      total += Math.max(file.originalSize, file.size);
      if (total > limit || ++entries > MOST_ENTRIES)
        throw tooLarge(name, 'it unpacks to more than the limit of 100 MB');
      if (!wanted.has(file.name)) return false;
      if (file.name.endsWith('.json') && file.originalSize > MOST_JSON_BYTES) {
        throw tooLarge(name, `its ${file.name} is larger than the limit of 2 MB`);
      }
      sizes.set(file.name, file.originalSize);
      return false;
    },
  });
  return sizes;
}

/** A stated size may be false. `unzipSync` would work through all the data regardless, and cut the file short. */
function refuseFalseSizes(bytes: Uint8Array, sizes: Map<string, number>, name: string): void {
  let liar: string | undefined;
  const stream = new Unzip((file) => {
    let room = sizes.get(file.name);
    if (room === undefined) return;
    file.ondata = (_error, data) => {
      room = Number(room) - (data?.length ?? 0);
      if (room < 0) liar = file.name;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length && !liar; at += PIECE_BYTES) stream.push(bytes.subarray(at, at + PIECE_BYTES));
  if (liar)
    throw tooLarge(name, `its ${liar} unpacks to more than its stated size, so it may pass the limit of 100 MB`);
}

/** Unpacks only the wanted files, and refuses a ZIP that would unpack hugely before it has. */
export function unpack(bytes: Uint8Array, wanted: Set<string>, name: string, limit: number): Files {
  try {
    refuseFalseSizes(bytes, statedSizes(bytes, wanted, name, limit), name);
    return unzipSync(bytes, { filter: (file) => wanted.has(file.name) });
  } catch (error) {
    if (isProblem(error)) throw error;
    throw problem(
      'deck-invalid',
      name,
      `this is not a whole H5P file (${(error as Error).message}). Download it again.`,
    );
  }
}
