// Data as a code that survives in a link: a format's number, deflated JSON in base64url, and an end mark.
import { readBounded } from './bounded.js';

/** Chat apps leave punctuation off the end of a link, so it ends in a letter. */
const END = 'e';
const MOST_BYTES = 512 * 1024;

async function through(bytes: BlobPart, stream: CompressionStream | DecompressionStream): Promise<Uint8Array> {
  const result = await readBounded(new Blob([bytes]).stream().pipeThrough(stream), MOST_BYTES);
  if (!result) throw new RangeError('The link is too large.');
  return result;
}

export async function packCode(format: number, data: unknown): Promise<string> {
  const bytes = await through(JSON.stringify(data), new CompressionStream('deflate'));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return format + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

/** Throws unless the code is whole and unaltered, which deflate's checksum shows. A `RangeError` means too large. */
export async function unpackCode(format: number, code: string): Promise<unknown> {
  // A link at the end of a sentence may arrive with the full stop.
  const base64 = new RegExp(`^${format}([\\w-]+)${END}[.,;:!?)]*$`).exec(code)?.[1];
  if (!base64) throw new Error('The link is cut off, or of an unknown format.');
  if (base64.length > MOST_BYTES) throw new RangeError('The link is too large.');
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  return JSON.parse(new TextDecoder().decode(await through(bytes, new DecompressionStream('deflate'))));
}
