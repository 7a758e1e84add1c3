// What leaves the builder for players. Every way of sharing starts here, so none holds what its game does not use.
import type { Face } from '../../internal/decks.js';
import { nameInDescription } from '../../player/file-names.js';
import type { Game, Values } from '../../player/game.js';
import { PROFILES, settingNames } from '../../player/kinds.js';
import { faceOf, isDescribedByName, isEmpty, type Row, type Side } from '../../player/rows.js';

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

export function asShared(game: Game): Game {
  const { id, title, tag, lang, handIn, leaderboard, passGrade, track, looks } = game;
  const names = settingNames(game);
  const used = (values: Values = {}): Values =>
    Object.fromEntries(Object.entries(values).filter(([name, value]) => names.includes(name) && value?.trim()));
  const rows = usedOfRows(game)
    .filter((row) => !isEmpty(row))
    .map((row) => ({ ...row, front: sharedSide(row.front), back: sharedSide(row.back) }));
  return {
    ...{ id, title, tag, lang, handIn, leaderboard, passGrade, rows },
    credits: rows.length ? game.credits : [],
    settings: used(game.settings),
    rules: { [tag]: used(game.rules[tag]) },
    looks: {
      ...looks,
      back: PROFILES[tag].cards?.faceDown ? looks.back : undefined,
      winLabel: looks.winLink?.trim() ? looks.winLabel : undefined,
    },
    track: track && { ...track, name: 'music' },
  };
}
