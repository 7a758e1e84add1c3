// The one untitled draft that the builder used to keep. It is read, and never changed or removed.
import { parseHtml, readDeck, type CleanCard, type Credit } from '../../internal/decks.js';
import { fingerprint } from '../../internal/values.js';
import { captionOf, fileNameOf } from '../../player/file-names.js';
import { newGame, type Game, type Values } from '../../player/game.js';
import type { Tag } from '../../player/kinds.js';
import { MEDIA, newRow, rowOf, SIDES, type Row } from '../../player/rows.js';
import { fromOlderBuilder } from './untitled-game.js';

interface SingleDraft {
  tag: Tag;
  values: Values;
  tokens: Record<string, string>;
  lang: string;
  /** A table, as typed. */
  rows: string;
  /** The rows that a dropped table took the place of. */
  replacedRows?: string;
  hasHeader: boolean;
  imported?: { name: string; cards: CleanCard[]; credits: Credit[]; pairs?: number };
  media: { name: string; url: string }[];
  track?: { name: string; url: string };
  leaderboard: boolean;
}

/** A game, with the text that waits in its box for pasting. */
type Migrated = Game & { pasted: string };

/** The builder's database. */
interface Records {
  get(key: string): Promise<unknown>;
  put(key: string, value: unknown): Promise<unknown>;
}

const KEY = 'current:1';
/** Holds the fingerprint of the draft as it was migrated. A tab of the older builder may have changed it since. */
const MIGRATED = 'migrated:current:1';

/** Text that does not read as cards, or not all of it, waits in the box for pasting. */
async function readRows(text: string, hasHeader: boolean): Promise<{ rows: Row[]; pasted: string }> {
  try {
    const { cards, remarks } = await readDeck(new Response(text), { name: 'rows.txt' }, { hasHeader, parseHtml });
    return remarks?.length ? { rows: [], pasted: text } : { rows: cards.map(rowOf), pasted: '' };
  } catch {
    return { rows: [], pasted: text };
  }
}

/** Puts each file where a row names it. Every other one is a card of its own. */
function withMedia(rows: Row[], media: SingleDraft['media']): Row[] {
  const unused = new Set(media);
  for (const side of rows.flatMap((row) => SIDES.map((name) => row[name]))) {
    for (const medium of MEDIA) {
      const path = side[medium];
      const file =
        path && !/^(https?|data):/i.test(path) && media.find(({ name }) => fileNameOf(name) === fileNameOf(path));
      if (!file) continue;
      unused.delete(file);
      Object.assign(side, { [medium]: file.url, [`${medium}Name`]: file.name });
    }
  }
  const loose = [...unused].map(({ name, url }) => {
    const medium = url.startsWith('data:image') ? 'image' : 'audio';
    return newRow({ [medium]: url, [`${medium}Name`]: name, alt: captionOf(name) });
  });
  return [...rows, ...loose];
}

async function gamesFrom(old: SingleDraft): Promise<Migrated[]> {
  const { tag, values, tokens, lang, imported, media, track, leaderboard, replacedRows } = old;
  const { rows, pasted } = await readRows(old.rows, old.hasHeader);
  // The id that its downloads have, so that their challenge links are this game's.
  const id = fingerprint([tag, values, lang, old.rows, imported?.name, media.map(({ name }) => name)]).slice(0, 6);
  const game = fromOlderBuilder(
    { id: `game-${id}`, tag, lang, track, leaderboard, credits: imported?.credits ?? [] },
    withMedia([...(imported?.cards.map(rowOf) ?? []), ...rows], media),
    { ...values, pairs: values.pairs || String(imported?.pairs ?? '') },
    tokens,
  );
  if (!replacedRows?.trim()) return [{ ...game, pasted }];
  const earlier = { ...newGame(), title: 'Earlier rows', ...(await readRows(replacedRows, false)) };
  return [{ ...game, pasted }, earlier];
}

export interface Migration {
  /** By key, the draft's own game last. Two tabs at once make the same ones. */
  games: [key: string, game: Migrated][];
  /** Call it once they are stored. */
  finish(): Promise<unknown>;
}

/** Gives nothing if there is no such draft, or it has been migrated. */
export async function migrationOfSingleDraft(records: Records): Promise<Migration | undefined> {
  const old = (await records.get(KEY)) as SingleDraft | undefined;
  if (!old) return undefined;
  const mark = fingerprint({ ...old, track: old.track?.url.length });
  if (mark === (await records.get(MIGRATED))) return undefined;
  return {
    games: (await gamesFrom(old)).map((game, index): [string, Migrated] => [`${mark}-${index}`, game]).reverse(),
    finish: () => records.put(MIGRATED, mark),
  };
}
