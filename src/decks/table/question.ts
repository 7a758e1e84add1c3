// Where a table can be read in two ways: what to ask its author, and the settings that give each.
import { chooseColumns, type Choice } from './columns.js';
import { filled, quoted, type Sheet, type TableSettings } from './rows.js';
import { nameOfSeparator } from './separator.js';
import type { Places } from './sides.js';

export interface Way {
  /** What to add to the author's own. They leave no further doubt. */
  settings: TableSettings;
  sheet: Sheet;
  choice: Choice;
}

export interface Question {
  cause: string;
  /** The likelier first. */
  ways: [Way, Way];
}

/** By name where that can be written, since names outlast a change of order. */
function useColumnsFor(places: Places, { header }: Choice): string {
  const names = header?.cells.map((cell) => cell.trim()) ?? [];
  const isWritable = (name = ''): boolean =>
    /^[^,"\d][^,"]{0,39}$/.test(name) && names.indexOf(name) === names.lastIndexOf(name);
  const byName = places.every((place) => place === undefined || isWritable(names[place]));
  return places.map((place) => (place === undefined ? '' : byName ? names[place] : place + 1)).join();
}

/** Settles whatever is still in doubt in its likelier way. */
function wayOf(sheet: Sheet, given: TableSettings, settings: TableSettings, name: string): Way {
  const choice = chooseColumns(sheet, { ...given, ...settings }, name);
  if (choice.unsure) return wayOf(sheet, given, { ...settings, noHeader: true }, name);
  if (!choice.rival) return { settings, sheet, choice };
  return wayOf(sheet, given, { ...settings, useColumns: useColumnsFor(choice.places as Places, choice) }, name);
}

/** A game that shows no partners has no doubt about them. */
export function isInDoubt({ unsure, rival, places = [] }: Choice, { facesOnly }: TableSettings): boolean {
  return Boolean(unsure || (rival && !(facesOnly && rival.places[0] === places[0])));
}

export function questionAbout(sheet: Sheet, given: TableSettings, name: string): Question | undefined {
  const way = (settings: TableSettings, of = sheet): Way => wayOf(of, given, settings, name);
  if (sheet.rival) {
    const [one, other] = [sheet, sheet.rival.sheet].map((each) =>
      way({ separator: nameOfSeparator(each.separator) }, each),
    );
    return { cause: sheet.rival.cause, ways: [one, other] };
  }
  const choice = chooseColumns(sheet, given, name);
  const { unsure, rival, places = [], body } = choice;
  if (unsure) {
    const cause = `row ${body[0].number}, ${quoted(filled(body[0].cells).join(', '))}, may name the columns or be a card`;
    return { cause, ways: [way({ hasHeader: true }), way({ noHeader: true })] };
  }
  if (!rival || !isInDoubt(choice, given)) return undefined;
  const [one, other] = [places, rival.places].map((each) => way({ useColumns: useColumnsFor(each, choice) }));
  return { cause: rival.cause, ways: [one, other] };
}

export function attributesOf({ separator, hasHeader, noHeader, useColumns }: TableSettings): string {
  return [
    separator && `separator="${separator}"`,
    hasHeader && 'has-header',
    noHeader && 'no-header',
    useColumns && `use-columns="${useColumns}"`,
  ]
    .filter(Boolean)
    .join(' ');
}
