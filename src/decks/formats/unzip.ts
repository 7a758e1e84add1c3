import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { isProblem, problem } from '../model/problem.js';

export type Files = Record<string, Uint8Array>;

/** A kind of ZIP file. */
export interface Archive {
  kind: string;
  /** The most that it may unpack to. */
  megabytes: number;
  /** How to make one smaller. */
  advice: string;
}

const MEGABYTE = 1024 * 1024;
const MOST_JSON_MEGABYTES = 10;
const MOST_ENTRIES = 65_535;
/** Deflate grows a piece at most a thousandfold, so this bounds the work that is done before a refusal. */
const PIECE_BYTES = 16_384;

/** The wanted files' sizes as the ZIP's directory states them. Nothing is unpacked. */
function statedSizes(
  bytes: Uint8Array,
  wanted: (path: string) => boolean,
  megabytes: number,
  refuse: (fault: string) => never,
): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  let entries = 0;
  unzipSync(bytes, {
    filter(file) {
      total += Math.max(file.originalSize, file.size);
      if (total > megabytes * MEGABYTE || ++entries > MOST_ENTRIES)
        refuse(`it unpacks to more than the limit of ${megabytes} MB`);
      if (!wanted(file.name)) return false;
      if (file.name.endsWith('.json') && file.originalSize > MOST_JSON_MEGABYTES * MEGABYTE)
        refuse(`its ${file.name} is larger than the limit of ${MOST_JSON_MEGABYTES} MB`);
      sizes.set(file.name, file.originalSize);
      return false;
    },
  });
  return sizes;
}

/** A stated size may be false. `unzipSync` would work through all the data regardless, and cut the file short. */
function findFalseSize(bytes: Uint8Array, sizes: Map<string, number>): string | undefined {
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
  return liar;
}

/** Unpacks only the wanted files, and refuses a ZIP that would unpack hugely before it has. */
export function unpack(bytes: Uint8Array, wanted: (path: string) => boolean, name: string, archive: Archive): Files {
  const { kind, megabytes, advice } = archive;
  const refuse = (fault: string): never => {
    throw problem('too-large', name, `${fault}. ${advice}`);
  };
  try {
    const liar = findFalseSize(bytes, statedSizes(bytes, wanted, megabytes, refuse));
    if (liar) refuse(`its ${liar} unpacks to more than its stated size, so it may pass the limit of ${megabytes} MB`);
    return unzipSync(bytes, { filter: (file) => wanted(file.name) });
  } catch (error) {
    if (isProblem(error)) throw error;
    throw problem(
      'deck-invalid',
      name,
      `this is not a whole ${kind} (${(error as Error).message}). Download it again.`,
    );
  }
}
