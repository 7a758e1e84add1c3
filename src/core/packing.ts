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

/** Deflated, in base64url. */
export async function packBytes(content: BlobPart): Promise<string> {
  const bytes = await through(content, new CompressionStream('deflate'));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws unless the text is whole and unaltered, which deflate's checksum shows. A `RangeError` means too large. */
export function unpackBytes(base64: string): Promise<Uint8Array> {
  if (base64.length > MOST_BYTES) throw new RangeError('The link is too large.');
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  return through(bytes, new DecompressionStream('deflate'));
}

export async function packCode(format: number, data: unknown): Promise<string> {
  return format + (await packBytes(JSON.stringify(data))) + END;
}

/** Throws as `unpackBytes` does. */
export async function unpackCode(format: number, code: string): Promise<unknown> {
  // A link at the end of a sentence may arrive with the full stop.
  const base64 = new RegExp(`^${format}([\\w-]+)${END}[.,;:!?)]*$`).exec(code)?.[1];
  if (!base64) throw new Error('The link is cut off, or of an unknown format.');
  return JSON.parse(new TextDecoder().decode(await unpackBytes(base64)));
}
