import { Decompress } from 'fzstd';

/** The format's standard asks no reader for more. fzstd copies its window for every block, so a huge one would hang the page. */
const LARGEST_WINDOW = 8 * 1024 * 1024;

/** Stops, and gives nothing, as soon as the data passes `limit` bytes. Throws if it is damaged. */
export function unzstd(packed: Uint8Array, limit: number): Uint8Array | undefined {
  const blocks: Uint8Array[] = [];
  let size = 0;
  const stream: Decompress = new Decompress((block) => {
    const { s: frame } = stream as unknown as { s?: { w?: Uint8Array } };
    if (Number(frame?.w?.length) > LARGEST_WINDOW) throw new Error('it is packed in a way that Anki does not use');
    size += block.length;
    if (size > limit) throw new RangeError('too large');
    blocks.push(block);
  });
  try {
    stream.push(packed, true);
  } catch (error) {
    if (size > limit) return undefined;
    throw error;
  }
  const whole = new Uint8Array(size);
  blocks.reduce((at, block) => (whole.set(block, at), at + block.length), 0);
  return whole;
}
