// Which card a dropped picture or sound belongs on. It never takes the place of another.
import { isBlank } from '../../internal/decks.js';
import { captionOf, folderOf, isSameName, plainPath, plainWords } from '../../player/file-names.js';
import { isAwaited, MEDIA, newRow, SIDES, type Medium, type Row, type Side, type SideName } from '../../player/rows.js';

export interface MediaFile {
  medium: Medium;
  path: string;
  url: string;
}

export interface Joined {
  rows: Row[];
  /** The files that found a card, those that became one, and those that the cards had already. */
  placed: MediaFile[];
  added: MediaFile[];
  known: MediaFile[];
}

type Spot = [place: number, side: SideName];

export function withFile(side: Side, { medium, path, url }: MediaFile): Side {
  const old = side[`${medium}Name`];
  const ownAlt = old !== undefined && side.alt === captionOf(old) ? undefined : side.alt;
  const alt = side.text?.trim() || side.html ? ownAlt : ownAlt || captionOf(path);
  return { ...side, [medium]: url, [`${medium}Name`]: path, alt };
}

function spotsWhere(rows: readonly Row[], fits: (side: Side) => unknown): Spot[] {
  return rows.flatMap((row, place) => SIDES.filter((name) => fits(row[name])).map((name): Spot => [place, name]));
}

function endsIn(path: string, ending: string): boolean {
  return `/${plainPath(path)}`.endsWith(`/${plainPath(ending)}`);
}

/** The sides that name this file. One that names a folder too leaves it for a file from that folder, if there is one. */
function namingSpots(rows: readonly Row[], { medium, path }: MediaFile, all: readonly MediaFile[]): Spot[] {
  return spotsWhere(rows, (side) => {
    const named = side[medium];
    if (!isAwaited(named) || !isSameName(named, path)) return false;
    return endsIn(path, named) || !all.some((other) => endsIn(other.path, named));
  });
}

/** The first free side with the file's name as its word, or else with its twin: `apple.png` for `apple.mp3`. */
function likeSpots(rows: readonly Row[], { medium, path }: MediaFile): Spot[] {
  const words = plainWords(captionOf(path));
  const twinOf = (side: Side): string | undefined => side[medium === 'image' ? 'audioName' : 'imageName'];
  const isTwin = (name?: string): name is string => name !== undefined && plainWords(captionOf(name)) === words;
  const tests = [
    (side: Side) => side.text && plainWords(side.text) === words,
    (side: Side) => isTwin(twinOf(side)) && folderOf(twinOf(side) as string) === folderOf(path),
    (side: Side) => isTwin(twinOf(side)),
  ];
  for (const fits of tests) {
    const [spot] = spotsWhere(rows, (side) => !side[medium] && fits(side));
    if (spot) return [spot];
  }
  return [];
}

function spotsFor(rows: readonly Row[], file: MediaFile, all: readonly MediaFile[]): Spot[] {
  const naming = namingSpots(rows, file, all);
  return naming.length ? naming : likeSpots(rows, file);
}

export function hasPlaceFor(rows: readonly Row[], file: MediaFile): boolean {
  return spotsFor(rows, file, [file]).length > 0;
}

function put(rows: Row[], spots: Spot[], file: MediaFile): void {
  for (const [place, name] of spots) rows[place] = { ...rows[place], [name]: withFile(rows[place][name], file) };
}

export function joinFiles(before: readonly Row[], files: readonly MediaFile[]): Joined {
  const joined: Joined = { rows: [...before], placed: [], added: [], known: [] };
  const { rows } = joined;
  for (const file of files) {
    const { medium, path, url } = file;
    const isSame = (side: Side): boolean => side[medium] === url && isSameName(side[`${medium}Name`] ?? path, path);
    const naming = namingSpots(rows, file, files);
    const isKnown = !naming.length && spotsWhere(rows, isSame).length > 0;
    const spots = naming.length || isKnown ? naming : likeSpots(rows, file);
    put(rows, spots, file);
    if (!isKnown && !spots.length) rows.push(newRow(withFile({}, file)));
    joined[isKnown ? 'known' : spots.length ? 'placed' : 'added'].push(file);
  }
  return joined;
}

function filesOn(side: Side): MediaFile[] {
  return MEDIA.flatMap((medium) => {
    const [url, path] = [side[medium], side[`${medium}Name`]];
    return url && path ? [{ medium, url, path }] : [];
  });
}

/** A card that a dropped file made, and that the author has added nothing to. */
function isLoose({ front, back, note }: Row): boolean {
  const isOwnName = filesOn(front).some(({ path }) => captionOf(path) === front.alt);
  return isOwnName && !front.text && !front.html && isBlank(back) && !note;
}

/** Files that came before their list move to its rows, as if they had come after it. */
export function joinRows(before: readonly Row[], added: readonly Row[]): { before: Row[]; added: Row[] } {
  const rows = [...added];
  const all = before.filter(isLoose).flatMap(({ front }) => filesOn(front));
  const left = before.filter((row) => {
    const files = isLoose(row) ? filesOn(row.front) : [];
    const spots = files.map((file) => spotsFor(rows, file, all));
    // A picture and its sound stay together.
    const found = spots.find(({ length }) => length);
    const homes = files.map((file, index) =>
      spots[index].length ? spots[index] : (found ?? []).filter(([place, name]) => !rows[place][name][file.medium]),
    );
    if (!found || homes.some(({ length }) => !length)) return true;
    files.forEach((file, index) => put(rows, homes[index], file));
    return false;
  });
  return { before: left, added: rows };
}

/** A list that takes the place of another keeps the pictures and sounds of the words that are in both. */
export function withMediaOf(before: readonly Row[], rows: readonly Row[]): Row[] {
  const sides = before
    .flatMap(({ front, back }) => [front, back])
    .filter(({ text, image, audio }) => text && (image || audio));
  const byWords = new Map(sides.map((side) => [plainWords(side.text ?? ''), side]));
  const restored = (side: Side): Side => {
    const { image, imageName, audio, audioName, alt } = byWords.get(plainWords(side.text ?? '')) ?? {};
    return { image, imageName, audio, audioName, alt, ...side };
  };
  return rows.map((row) => ({ ...row, front: restored(row.front), back: restored(row.back) }));
}
