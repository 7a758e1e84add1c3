// The steps of any-table.ts without what a .csv or .tsv file seldom needs, so that a game waits for fewer bytes.
import type { Deck } from '../model/card.js';
import type { cleanOwnCards, Origin } from '../model/clean.js';
import { cardsIn, deckOf } from './cards.js';
import { rowsOf } from './cells.js';
import { chooseColumns } from './columns.js';
import { isTableRule } from './layouts.js';
import { listingOf, sheetOf } from './listing.js';
import { isInDoubt } from './question.js';
import type { TableSettings } from './rows.js';
import { guessSeparator } from './separator.js';

/** Gives nothing if a card takes several lines, if there is Markdown or HTML to obey, or if there is a question to ask. */
export function readPlainTable(
  text: string,
  origin: Origin,
  settings: TableSettings,
  clean: typeof cleanOwnCards,
): Deck | undefined {
  const { name } = origin;
  const listing = listingOf(text, settings.separator, name);
  const { lines, stated } = listing;
  if (stated === '\n' || lines.some(isTableRule)) return undefined;
  const guess = stated ? { separator: stated } : guessSeparator(lines.join('\n'), false);
  const sheet = sheetOf(listing, guess, (separator) => rowsOf(lines, separator, false, name));
  if (sheet.rival || sheet.isHtml) return undefined;
  const choice = chooseColumns(sheet, settings, name);
  if (isInDoubt(choice, settings)) return undefined;
  return deckOf({ sheet, choice, settings, made: cardsIn(choice, name) }, origin, clean);
}
