// What leaves the builder for players. Every way of sharing starts here, so none holds what its game does not use.
import type { Face } from '../internal/decks.js';
import { choiceOf, gamesIn, playedAs } from './activities/offer.js';
import { nameInDescription } from './file-names.js';
import type { Game, Values } from './game.js';
import { PROFILES, settingNames } from './kinds.js';
import { faceOf, isDescribedByName, isEmpty, type Row, type Side } from './rows.js';
import { isSelfMarked } from './rules.js';

/** Files may be named after people. Only a description that is shared anyway stays, so that a reopened file can be mended. */
function sharedSide(side: Side): Side {
  const face: Face = faceOf(side);
  if (!isDescribedByName(side)) return face;
  const name = nameInDescription(face.alt as string);
  return { ...face, ...(face.image && { imageName: name }), ...(face.audio && { audioName: name }) };
}

/** The rows stay in their places, so that an author can be told of one by its number. */
export function usedOfRows({ tag, rows }: Game): Row[] {
  const { cards } = PROFILES[tag];
  if (!cards) return [];
  return cards.backs === 'unused' ? rows.map((row) => ({ ...row, back: {}, note: '' })) : rows;
}

/** Whether any of its activities gives a grade. Without one, it has no grade to pass and no leaderboard. */
export function isGraded(game: Game): boolean {
  return !gamesIn(game).every(isSelfMarked);
}

function used(game: Game, values: Values = {}): Values {
  const names = settingNames(game);
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => names.includes(name) && value?.trim()));
}

export function asShared(game: Game): Game {
  const { id, title, tag, lang, handIn, track, looks } = game;
  const { leaderboard, passGrade } = isGraded(game) ? game : { leaderboard: false, passGrade: '' };
  const rows = usedOfRows(game)
    .filter((row) => !isEmpty(row))
    .map((row) => ({ ...row, front: sharedSide(row.front), back: sharedSide(row.back) }));
  return {
    ...{ id, title, tag, lang, handIn, leaderboard, passGrade, rows },
    activities: choiceOf(game),
    credits: rows.length ? game.credits : [],
    settings: used(game, game.settings),
    rules: Object.fromEntries(gamesIn(game).map((each) => [each.tag, used(each, each.rules[each.tag])])),
    looks: {
      ...looks,
      back: PROFILES[tag].cards?.faceDown ? looks.back : undefined,
      winLabel: looks.winLink?.trim() ? looks.winLabel : undefined,
    },
    track: track && { ...track, name: 'music' },
  };
}

/** For a package, whose platform keeps one grade, and a snippet, which has no script of ours to offer a choice. */
export function mainAsShared(game: Game): Game {
  return asShared(playedAs(game));
}
