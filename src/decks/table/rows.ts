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
  /** Something else that seems to divide them, which the builder offers. */
  likelier?: string;
  /** The columns' names, where the file gives them apart from its rows. */
  names?: Row;
  /** The rows are JSON objects, whose keys have no order. */
  keyed?: boolean;
  /** The places of columns that hold Anki's own bookkeeping. */
  bookkeeping?: number[];
  isHtml?: boolean;
  /** What may have been split wrongly, each with its remedy. */
  doubts?: string[];
}

/** A header, and the titles above it, are within this many rows of the top. */
export const TOP_ROWS = 12;

export function refuse(name: string, { number }: Row, advice: string): never {
  throw problem('deck-invalid', `${name}, row ${number}`, advice);
}

export function mostly<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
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

export function isNumeric(cell: string): boolean {
  return /^\d+\.?$/.test(cell);
}

/** Someone's text, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
}

export function listed(items: readonly unknown[], most = 5): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
