// A table before anything is known of what its columns mean.
import { problem } from '../model/problem.js';

export interface Row {
  /** As a spreadsheet would number it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  /** Those that are not empty. */
  rows: Row[];
  /** What divided them, if they were text. */
  separator?: string;
  /** The same text divided in another way, where that is as likely, and why. */
  rival?: { cause: string; sheet: Sheet };
  /** Its lines had numbers or bullets. */
  marked?: boolean;
  /** The columns' names, where the file gives them apart from its rows. */
  names?: Row;
  /** The rows are JSON objects, whose keys have no order. */
  keyed?: boolean;
  /** The places of columns that hold Anki's own bookkeeping. */
  bookkeeping?: number[];
  isHtml?: boolean;
  /** What its author should know of how it was read. */
  remarks?: string[];
}

/** What an author has said of how to read a table. */
export interface TableSettings {
  readonly separator?: string | null;
  readonly hasHeader?: boolean;
  readonly noHeader?: boolean;
  readonly useColumns?: string | null;
  /** The game shows no partners, so nothing about them matters. */
  readonly facesOnly?: boolean;
}

/** A header, and the titles above it, are within this many rows of the top. */
export const TOP_ROWS = 12;

export function refuse(name: string, { number }: Row, advice: string): never {
  throw problem('deck-invalid', `${name}, row ${number}`, advice);
}

/** From 0 to 1. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

export function mostly<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return shareOf(items, test) > 0.5;
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((one, other) => one - other)[(numbers.length - 1) >> 1] ?? 0;
}

export function filled(cells: readonly string[]): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

export function usedWidth({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

export function columnOf(rows: readonly Row[], place: number): string[] {
  return rows.map(({ cells }) => cells[place]?.trim() ?? '');
}

/** The places of the columns that have anything in them. */
export function usedPlaces(rows: readonly Row[]): number[] {
  const places = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, place) => cell.trim() && places.add(place));
  return [...places].sort((one, other) => one - other);
}

/** Someone's text, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
}

export function listed(items: readonly unknown[], most = 5): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
