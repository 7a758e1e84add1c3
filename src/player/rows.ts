// Cards as an author edits them: either side may be empty for now, and knows its files' names.
import { FACE_FIELDS, isBlank, type CleanCard, type Face } from '../internal/decks.js';
import { captionOf } from './file-names.js';

export interface Side extends Face {
  imageName?: string;
  audioName?: string;
}

export interface Row {
  /** Tells it from the other rows while it is moved and changed. It is not stored. */
  key: number;
  front: Side;
  back: Side;
  note: string;
}

export const SIDES = ['front', 'back'] as const;
export const MEDIA = ['image', 'audio'] as const;

export type SideName = (typeof SIDES)[number];
export type Medium = (typeof MEDIA)[number];

let lastKey = 0;

export function newRow(front: Side = {}, back: Side = {}, note = ''): Row {
  return { key: ++lastKey, front, back, note };
}

export function faceOf(side: Side): Face {
  return Object.fromEntries(FACE_FIELDS.flatMap((field) => (side[field]?.trim() ? [[field, side[field]]] : [])));
}

export function rowOf(card: CleanCard): Row {
  return newRow(faceOf(card), faceOf(card.match ?? {}), card.note);
}

/** Whether its description is the name of one of its files, which its author may never have read. */
export function isDescribedByName({ alt, imageName, audioName }: Side): boolean {
  return Boolean(alt?.trim()) && [imageName, audioName].some((name) => name !== undefined && captionOf(name) === alt);
}

export function isEmpty({ front, back, note }: Row): boolean {
  return isBlank(front) && isBlank(back) && !note.trim();
}

/** The cards that can be played. */
export function cardsOf(rows: readonly Row[]): CleanCard[] {
  return rows
    .filter(({ front }) => !isBlank(front))
    .map(({ front, back, note }) => ({
      ...faceOf(front),
      ...(!isBlank(back) && { match: faceOf(back) }),
      ...(note.trim() && { note }),
    }));
}

/** Whether a side only names its picture or sound, whose file has still to be added. */
export function isAwaited(address: string | undefined): address is string {
  return Boolean(address) && !/^(https?:|data:(image|audio|video)\/)/i.test(address as string);
}

/** Whether this is where the site's own server has a published game's picture or sound. */
export function isPublishedFile(address: string): boolean {
  return /^\/g\/\w+\/media\/\w+$/.test(address);
}
