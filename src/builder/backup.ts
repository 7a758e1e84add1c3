// A whole draft in one file, for its author alone. It is a page that says what it is and plays nothing, so that it is not taken for the game.
import { FORMAT, fromData, toData } from '../player/data.js';
import { element } from '../player/elements.js';
import { dataIn, dataScript } from '../player/embedded.js';
import { titleOf } from '../player/game.js';
import type { Draft } from './draft.js';
import { picksIn, tablesIn } from './intake/table-data.js';
import { sharedDecksIn } from './results/shared-decks.js';

const ID = 'playtag-backup';

export function backupData(draft: Draft): object {
  const { pasted, pastedPicks, tables, handedIn, sharedDecks } = draft;
  return { format: FORMAT, game: toData(draft), pasted, pastedPicks, tables, handedIn, sharedDecks };
}

export function backupPage(draft: Draft): string {
  const title = `Backup of ${titleOf(draft)}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', {}, title).outerHTML}
<body style="max-width: 34em; margin: 3em auto; padding: 1em; font: 1.1rem/1.5 system-ui, sans-serif">
${element('h1', {}, title).outerHTML}
<p>To open it, drop this file on the Playtag builder. It is not the game: it holds all its author’s cards, files and pasted results, so do not hand it out.</p>
${dataScript(ID, backupData(draft))}
</body>
</html>
`;
}

/** Gives nothing for a page that is no backup. It may be anyone's, so only what a draft has is taken. */
export function backupIn(page: Document): Draft | undefined {
  const data = dataIn(page, ID);
  if (!data) return undefined;
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  return {
    ...fromData(data.game),
    pasted: text(data.pasted),
    pastedPicks: picksIn(data.pastedPicks),
    tables: tablesIn(data.tables),
    handedIn: text(data.handedIn),
    sharedDecks: sharedDecksIn(data.sharedDecks),
  };
}
