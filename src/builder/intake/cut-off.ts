// A browser plays what there is of half a sound file, and says nothing. Most files state their own length.

/** Some programs count a header twice, or a tag not at all. */
const LEEWAY = 0.01;
/** A recorder that cannot go back to its header writes a length such as this. */
const UNKNOWN_LENGTH = 0x7fff0000;

function textAt(bytes: Uint8Array, at: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

function numberOf(digits: Uint8Array, base: number): number {
  return digits.reduce((number, digit) => number * base + digit, 0);
}

function wavLength(bytes: Uint8Array): number {
  const length = numberOf(bytes.slice(4, 8).reverse(), 256);
  return length < UNKNOWN_LENGTH ? length : 0;
}

/** The first frame, after any ID3 tag, may be a Xing header. Its flags say whether it counts frames (1) and bytes (2). */
function mp3Length(bytes: Uint8Array): number {
  const start = textAt(bytes, 0, 3) === 'ID3' ? 10 + numberOf(bytes.subarray(6, 10), 128) : 0;
  const xing = textAt(bytes, start, 42).search(/Xing|Info/);
  const flags = bytes[start + xing + 7];
  if (bytes[start] !== 0xff || xing < 0 || !(flags & 2)) return 0;
  const at = start + xing + (flags & 1 ? 12 : 8);
  return numberOf(bytes.subarray(at, at + 4), 256);
}

/** Each page lists the lengths of its segments. */
function endsInsideOggPage(bytes: Uint8Array): boolean {
  let at = 0;
  while (textAt(bytes, at, 4) === 'OggS') {
    const segments = bytes[at + 26] ?? 0;
    at += 27 + segments + numberOf(bytes.subarray(at + 27, at + 27 + segments), 1);
  }
  return at > bytes.length;
}

export function isCutOff(bytes: Uint8Array): boolean {
  const kind = textAt(bytes, 0, 4);
  if (kind === 'OggS') return endsInsideOggPage(bytes);
  return (kind === 'RIFF' ? wavLength(bytes) : mp3Length(bytes)) * (1 - LEEWAY) > bytes.length;
}
