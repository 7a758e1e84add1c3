// What a waiting table from an Anki package has besides its cells: each row's deck, and its pictures and sounds.
import { isBlank, parseHtml, type Sheet } from '../../internal/decks.js';
import { faceOf, wordsOf } from '../../internal/packages.js';
import { tidy } from '../../internal/values.js';
import { isAwaited, MEDIA, type Row, type Side } from '../../player/rows.js';
import type { MediaFile } from './join.js';

export interface Packed {
  /** One for each row, as in `Spanish::Animals`. */
  decks: string[];
  media: MediaFile[];
}

export const DECK_LEVEL = '::';

const MEDIA_TAG = /<(img|audio)\b/i;

/** Older Anki wrote a picture's name as an address, with `%20` for a space. */
export function spellingsOf(src: string): string[] {
  try {
    return [src, decodeURIComponent(src)].map((name) => name.normalize());
  } catch {
    return [src.normalize()];
  }
}

/** Each deck, and each that holds others, with how many rows it has. */
export function decksIn({ decks }: Packed): [deck: string, rows: number][] {
  const counts = new Map<string, number>();
  for (const levels of decks.map((deck) => deck.split(DECK_LEVEL))) {
    for (const depth of levels.keys()) {
      const deck = levels.slice(0, depth + 1).join(DECK_LEVEL);
      counts.set(deck, (counts.get(deck) ?? 0) + 1);
    }
  }
  return [...counts].sort(([one], [other]) => one.localeCompare(other, undefined, { numeric: true }));
}

/** The rows of a deck, and of those inside it. With no deck, all. */
export function inDeck(sheet: Sheet, packed: Packed | undefined, deck: string | undefined): Sheet {
  if (!packed || !deck) return sheet;
  const isInside = (index: number): boolean => (packed.decks[index] + DECK_LEVEL).startsWith(deck + DECK_LEVEL);
  return { ...sheet, rows: sheet.rows.filter((_, index) => isInside(index)) };
}

/** A cell of markup as an author knows it: its words, and a sign for each picture and for a sound. */
export function cellLabel(cell: string): string {
  const root = parseHtml(cell);
  return tidy(wordsOf(root, () => ' 🖼 ') + (root.querySelector('audio') ? ' 🔊' : ''));
}

/** A column that is chosen for a picture, a sound or a description hands over its cell as it is. */
function withoutMarkup(side: Side): Side {
  const { image, audio, alt } = side;
  const picture = image && MEDIA_TAG.test(image) ? parseHtml(image).querySelector('img') : undefined;
  return {
    ...side,
    image: picture === undefined ? image : picture?.getAttribute('src') || undefined,
    audio: audio && MEDIA_TAG.test(audio) ? faceOf(parseHtml(audio)).audio : audio,
    alt: alt ? tidy(wordsOf(parseHtml(alt))) : picture?.getAttribute('alt') || undefined,
  };
}

/** Puts the package's files on the cards that name them. */
export function withPackedMedia(rows: Row[], packed: Packed | undefined): Row[] {
  if (!packed) return rows;
  const files = new Map(packed.media.map((file) => [file.path, file]));
  const fileFor = (src: string): MediaFile | undefined =>
    spellingsOf(src)
      .map((name) => files.get(name))
      .find(Boolean);

  function withPictures(html: string): string {
    const root = parseHtml(html);
    for (const image of root.querySelectorAll('img')) {
      const src = image.getAttribute('src') ?? '';
      const url = isAwaited(src) ? fileFor(src)?.url : src;
      if (url) image.setAttribute('src', url);
      else image.remove();
    }
    return root.innerHTML;
  }

  function filled(given: Side): Side {
    const side = withoutMarkup(given);
    if (side.html && MEDIA_TAG.test(side.html)) side.html = withPictures(side.html);
    for (const medium of MEDIA) {
      const src = side[medium];
      if (!isAwaited(src)) continue;
      const file = fileFor(src);
      if (file) Object.assign(side, { [medium]: file.url, [`${medium}Name`]: file.path });
      // The author was told of it when the package was opened. Only a side that is nothing without it waits for it.
      else if (!isBlank({ ...side, [medium]: undefined })) side[medium] = undefined;
    }
    return side;
  }

  return rows.map(({ front, back, note, key }) => ({
    key,
    front: filled(front),
    back: filled(back),
    note: MEDIA_TAG.test(note) ? tidy(wordsOf(parseHtml(note))) : note,
  }));
}
