// What holds for a deck's file, whichever reader takes it.
import { readBounded } from '../../core/bounded.js';

export type Format = 'json' | 'table' | 'xlsx' | 'h5p';

const MEGABYTE = 1024 * 1024;
export const MEGABYTES_ALLOWED: Record<Format, number> = { json: 10, table: 10, xlsx: 10, h5p: 100 };

/** Gives nothing if the file is too large. */
export async function bytesOf(response: Response, format: Format): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const limit = MEGABYTES_ALLOWED[format] * MEGABYTE;
  return Number(response.headers.get('content-length')) > limit ? undefined : readBounded(response.body, limit);
}

/** Throws if the text is in another encoding. */
export function utf8(bytes: BufferSource): string {
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

/** What the paths in a file are relative to. */
export function baseOf({ url }: Response): string {
  return /^https?:/.test(url) ? url : document.baseURI;
}
