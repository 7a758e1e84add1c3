// Names what differs between two states of a game, since what is undone may be out of sight.
import { sameContent } from '../internal/values.js';
import { gamesIn, playedAs } from '../player/activities/offer.js';
import { settingOf } from '../player/game.js';
import { settingNames } from '../player/kinds.js';
import type { Row } from '../player/rows.js';
import type { Draft } from './draft.js';
import { wordingOf } from './wording.js';

const NAMES: Partial<Record<keyof Draft, string>> = {
  title: 'the title',
  tag: 'the kind of game',
  activities: 'the activities',
  pasted: 'the pasted list',
  pastedPicks: 'how the pasted list is read',
  tables: 'the dropped list',
  handedIn: 'the pasted results',
  track: 'the music',
  looks: 'the looks',
  lang: 'the language',
  handIn: 'handing in',
  leaderboard: 'the leaderboard',
  passGrade: 'the grade to pass',
};

/** A game that was read again has equal values, and not the same ones. */
function differ(one: unknown, other: unknown): boolean {
  return one !== other && !sameContent(one, other);
}

function changedCards(before: readonly Row[], after: readonly Row[]): string | undefined {
  if (before.length !== after.length) return 'the cards';
  const places = after.flatMap((row, place) => {
    const old = before[place];
    return differ(row.front, old.front) || differ(row.back, old.back) || row.note !== old.note ? place : [];
  });
  return places.length > 1 ? 'the cards' : places.length ? `card ${places[0] + 1}` : undefined;
}

export function whatChanged(before: Draft, after: Draft): string {
  const field = (Object.keys(NAMES) as (keyof Draft)[]).find((name) => differ(before[name], after[name]));
  const [label] = gamesIn(after).flatMap((each) => {
    const old = playedAs(before, each.tag);
    const setting = settingNames(each).find((name) => settingOf(old, name) !== settingOf(each, name));
    return setting ? `“${wordingOf(each.tag, setting).label}”` : [];
  });
  return changedCards(before.rows, after.rows) ?? (field && NAMES[field]) ?? label ?? 'the game';
}
