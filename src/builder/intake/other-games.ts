// Adds the cards of the author's other games to one, as for a test on several weeks.
import { checkCount, listed } from '../../internal/decks.js';
import { sameContent, tidy } from '../../internal/values.js';
import { withSettings, type Game } from '../../player/game.js';
import { isEmpty, MEDIA, newRow, SIDES, type Row, type Side } from '../../player/rows.js';
import type { Editor } from '../editor.js';
import type { Report } from '../reports.js';
import type { Library } from '../store/library.js';
import type { Summary } from '../store/saved-games.js';
import { counted } from '../words.js';

export const OTHER_GAMES = 'other-games';

/** What a side is known by: its words, or else its picture or sound. Capitals count, since "Sie" is not "sie". */
function keyOf({ text = '', html, image, audio }: Side): string {
  return tidy(text).normalize() || html || image || audio || '';
}

/** The same words with another picture are another card, such as "What is this?". */
function clash(one: Row, other: Row): boolean {
  return SIDES.some((side) => {
    const [own, others] = [one[side].image, other[side].image];
    return own && others && own !== others;
  });
}

function withMediaFrom(side: Side, twin: Side): Side {
  const lacking = MEDIA.filter((medium) => !side[medium] && twin[medium]);
  const files = lacking.map((medium) => ({ [medium]: twin[medium], [`${medium}Name`]: twin[`${medium}Name`] }));
  return files.length ? Object.assign({ ...side, alt: side.alt || twin.alt }, ...files) : side;
}

/** A repeat is not added, and gives the card that is there any picture, sound or note that it lacks. */
export function mergeRows(own: readonly Row[], more: readonly Row[]): { rows: Row[]; repeats: number } {
  const rows: Row[] = [];
  const places = new Map<string, number[]>();
  const wordsOf = ({ front, back }: Row): string => `${keyOf(front)}\n${keyOf(back)}`;
  const append = (row: Row): unknown =>
    places.set(wordsOf(row), [...(places.get(wordsOf(row)) ?? []), rows.push(row) - 1]);
  let repeats = 0;
  own.filter((row) => !isEmpty(row)).forEach(append);
  for (const row of more.filter((each) => !isEmpty(each))) {
    const place = places.get(wordsOf(row))?.find((each) => !clash(rows[each], row));
    if (place === undefined) {
      append(newRow(row.front, row.back, row.note));
      continue;
    }
    const { key, front, back, note } = rows[place];
    const sides = { front: withMediaFrom(front, row.front), back: withMediaFrom(back, row.back) };
    rows[place] = { key, ...sides, note: note || row.note };
    repeats++;
  }
  return { rows, repeats };
}

function languagesOf({ settings: { faceLang, matchLang } }: Game): string[] {
  return faceLang || matchLang ? [faceLang ?? '', matchLang ?? ''] : [];
}

function addCardsOf(editor: Editor, others: readonly Game[]): Report {
  const { game } = editor;
  const { rows, repeats } = mergeRows(
    game.rows,
    others.flatMap((other) => other.rows),
  );
  checkCount(rows.length, 'With those games’ cards');
  const own = game.rows.filter((row) => !isEmpty(row));
  const credits = [game, ...others]
    .flatMap((each) => each.credits)
    .filter((credit, place, all) => all.findIndex((each) => sameContent(each, credit)) === place);
  // A game that begins with these cards reads them aloud as they were read.
  const spoken = [game, ...others].filter((each) => languagesOf(each).length);
  const { speak, faceLang, matchLang } = spoken.at(0)?.settings ?? {};
  const speech = !own.length && spoken.length > 0 && withSettings(game, { speak, faceLang, matchLang });
  if (!sameContent([rows, credits], [own, game.credits])) editor.change({ rows, credits, ...speech });
  const added = rows.length - own.length;
  const isMixed = spoken.some((each) => !sameContent(languagesOf(each), languagesOf(editor.game)));
  return {
    news: [
      added ? `Added ${counted(added, 'card')}.` : 'No card was new.',
      repeats ? `Left out ${counted(repeats, 'repeat')}.` : [],
      isMixed ? 'Some had other languages than this game has. Check those below the list.' : [],
    ].flat(),
  };
}

/** It adds all or nothing, as one step to undo. */
export function addOtherGames(editor: Editor, library: Library, chosen: readonly Summary[]): Promise<void> {
  return editor.reports.attempt(OTHER_GAMES, 'Reading…', async () => {
    const games = await Promise.all(chosen.map(({ key }) => library.read(key)));
    const unread = chosen.filter((_, place) => !games[place]).map(({ title }) => title);
    if (unread.length)
      throw new Error(`${listed(unread)} could not be read from this browser’s storage, so nothing was added.`);
    return addCardsOf(editor, games as Game[]);
  });
}
