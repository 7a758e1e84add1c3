// A whole game in a link's fragment, which a browser sends to no server.
import { packCode, unpackCode } from '../internal/values.js';
import { fromFormat1 } from '../migrations/builder/format-1.js';
import { gamesIn } from './activities/offer.js';
import { deckOf, phoneBoard } from './attributes.js';
import { FORMAT, fromData, toData } from './data.js';
import type { Game } from './game.js';
import { rowOf } from './rows.js';

/** The kit's challenge links keep a fragment that begins so. */
export const GAME_MARK = 'playtag-game=';
/** Some mail programs and learning platforms cut a longer one. */
const LONGEST_LINK = 8000;

/** Its board's size is written out, so that it never changes. */
function asPlayed(game: Game): Game {
  const cards = deckOf(game);
  const rules = gamesIn(game).map((each) => [each.tag, { ...phoneBoard(each, cards), ...game.rules[each.tag] }]);
  return { ...game, rows: cards.map(rowOf), rules: Object.fromEntries(rules) };
}

/** Gives nothing for a game that is too large. */
export async function linkTo(game: Game, playPage: string): Promise<string | undefined> {
  try {
    const link = `${playPage}#${GAME_MARK}${await packCode(FORMAT, toData(asPlayed(game)))}`;
    return link.length <= LONGEST_LINK ? link : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function gameCodeIn(text: string): string | undefined {
  return new RegExp(`${GAME_MARK}([\\w-]*)`).exec(text)?.[1];
}

/** Throws a sentence for whoever followed the link. */
export async function readLink(code: string): Promise<Game> {
  const format = Number(code[0]);
  if (format > FORMAT) throw new Error('This link was made by a newer builder than this site has.');
  const data = await unpackCode(format, code).catch((error: unknown) => {
    throw new Error(
      error instanceof RangeError
        ? 'This link unpacks to more than the limit of 512 kB, so it was not opened.'
        : 'This link is cut off or changed. Ask for it again, and copy all of it.',
    );
  });
  try {
    return fromData(format === FORMAT ? data : fromFormat1(data));
  } catch (error) {
    throw new Error(`This link cannot be played: ${(error as Error).message}.`, { cause: error });
  }
}
