// An Anki package becomes a waiting table for each of its note types. This, and its libraries, load on demand.
import { lookup } from 'mrmime';
import { listed, loadUnzip, parseHtml } from '../../../internal/decks.js';
import { isProblem, problem } from '../../../internal/packages.js';
import { isAwaited, type Medium } from '../../../player/rows.js';
import { counted } from '../../words.js';
import type { Dropped } from '../drop.js';
import type { MediaFile } from '../join.js';
import { mediaUrl } from '../media.js';
import { spellingsOf } from '../packed.js';
import type { TableSource } from '../table.js';
import { LIMITS, openArchive } from './archive.js';
import { loadSqlite, notesIn, type Note, type NoteType } from './collection.js';
import { columnsFor } from './sides.js';

/** More than a game's cards, since the author may choose one deck of them. */
const MOST_NOTES = 50_000;
/** A browser decodes them side by side, and each takes memory meanwhile. */
const FILES_AT_ONCE = 8;
const SOUND_TAG = /\[sound:([^[\]]+)]/g;
/** Its gaps are shapes on a picture. */
const OCCLUSION = /{{c\d+::image-occlusion:/;

/** As markup, a sound stays on its card whatever else is there. Anki has escaped its name like the rest of the field. */
function withSounds(cell: string): string {
  return cell.replace(SOUND_TAG, (_, name: string) => `<audio src="${name.replaceAll('"', '&quot;')}"></audio>`);
}

/** The files that notes ask for, under the names that the package has for them, if it has them. */
function filesAskedBy(notes: readonly Note[], names: ReadonlySet<string>): Map<string, Medium> {
  const cells = notes.flatMap((note) => note.cells).filter((cell) => /<(img|audio)\b/i.test(cell));
  const asked = new Map<string, Medium>();
  for (const element of cells.flatMap((cell) => [...parseHtml(cell).querySelectorAll('img, audio, audio source')])) {
    const src = element.getAttribute('src') ?? undefined;
    if (isAwaited(src))
      asked.set(spellingsOf(src).find((each) => names.has(each)) ?? src, element.matches('img') ? 'image' : 'audio');
  }
  return asked;
}

async function openMedia(
  files: ReadonlyMap<string, Uint8Array>,
  asked: ReadonlyMap<string, Medium>,
  progress: (doing: string) => void,
): Promise<{ media: MediaFile[]; faults: string[] }> {
  const open = async ([path, data]: [string, Uint8Array]): Promise<MediaFile> => {
    const medium = asked.get(path) as Medium;
    return { medium, path, url: await mediaUrl(medium, new Blob([data as BlobPart], { type: lookup(path) }), path) };
  };
  const [all, media, faults] = [[...files], [] as MediaFile[], [] as string[]];
  for (let done = 0; done < all.length; done += FILES_AT_ONCE) {
    progress(`Reading picture or sound ${done + 1} of ${all.length}…`);
    for (const result of await Promise.allSettled(all.slice(done, done + FILES_AT_ONCE).map(open))) {
      if (result.status === 'fulfilled') media.push(result.value);
      else faults.push((result.reason as Error).message);
    }
  }
  return { media, faults };
}

function byType(notes: readonly Note[]): Map<NoteType, Note[]> {
  const groups = new Map<NoteType, Note[]>(notes.map(({ type }) => [type, []]));
  for (const note of notes) groups.get(note.type)?.push(note);
  return groups;
}

function tableOf(name: string, type: NoteType, notes: readonly Note[], media: MediaFile[]): TableSource {
  const rows = notes.map(({ cells }, index) => ({ number: index + 1, cells }));
  const columns = columnsFor(
    type,
    notes.map(({ cells }) => cells),
  );
  return {
    name,
    content: { rows, names: { number: 0, cells: type.fields }, isHtml: true },
    picks: { columns },
    packed: { decks: notes.map(({ deck }) => deck), media },
  };
}

/** The libraries' own errors say little to a teacher, so they are given as the cause of one that does. */
function reading<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (isProblem(error) && error.message.startsWith(name)) throw error;
    const cause = (error as Error).message;
    throw problem('deck-invalid', name, `this is not a whole Anki package (${cause}). Export it from Anki again.`);
  }
}

/** Throws, with the cause, if nothing in it can be used. */
export async function openPackage(
  { file, path: name }: Dropped,
  progress: (doing: string) => void,
): Promise<{ lists: TableSource[]; problems: string[] }> {
  if (file.size > LIMITS.megabytes * 1024 * 1024)
    throw problem('too-large', name, `it is larger than the limit of ${LIMITS.megabytes} MB. ${LIMITS.advice}`);
  const [bytes, unzip, sqlite] = await Promise.all([file.arrayBuffer(), loadUnzip(), loadSqlite()]);
  const archive = reading(name, () => openArchive(new Uint8Array(bytes), name, unzip));
  const all = reading(name, () => notesIn(sqlite, archive.collection, MOST_NOTES + 1));
  if (all.length > MOST_NOTES)
    throw problem('too-large', name, 'it has more than the limit of 50,000 notes. In Anki, export one deck of it.');
  if (!all.length) throw new Error(`${name} has no notes.`);
  const notes = all
    .filter(({ cells }) => !cells.some((cell) => OCCLUSION.test(cell)))
    .map((note) => ({ ...note, cells: note.cells.map(withSounds) }));

  const names = new Set(archive.names);
  const groups = [...byType(notes)].map(([type, own]) => ({ type, own, asked: filesAskedBy(own, names) }));
  const asked = new Map(groups.flatMap((group) => [...group.asked]));
  const files = reading(name, () => archive.filesNamed([...asked.keys()].filter((path) => names.has(path))));
  const missing = [...asked.keys()].filter((path) => !files.has(path));
  const occlusions = all.length - notes.length;
  const problems = [
    occlusions && `${name}: image occlusion cannot be played, so ${counted(occlusions, 'note')} had to be left out.`,
    missing.length && `${name} lacks ${listed(missing)}. To get them, export it from Anki with "Include media" on.`,
  ].filter((line) => line !== 0);

  const { media, faults } = await openMedia(files, asked, progress);
  const lists = groups.map(({ type, own, asked: used }) =>
    tableOf(
      groups.length > 1 ? `${name}: ${type.name}` : name,
      type,
      own,
      media.filter(({ path }) => used.has(path)),
    ),
  );
  return { lists, problems: [...problems, ...faults.map((fault) => `${name}: ${fault}`)] };
}
