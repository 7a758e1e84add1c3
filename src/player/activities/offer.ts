// One list of cards, offered as several games.
import type { Game } from '../game.js';
import { ACTIVITIES, isActivity, type Activity, type Tag } from '../kinds.js';

/** What a player can choose from: two or more, with the game's own kind among them, or else none. */
export function choiceOf({ tag, activities }: Pick<Game, 'tag' | 'activities'>): Activity[] {
  const choice = ACTIVITIES.filter((each) => each === tag || activities.includes(each));
  return isActivity(tag) && choice.length > 1 ? choice : [];
}

/** The game as one kind, with no choice. All kinds play the same cards, also where those are a ready-made deck. */
export function playedAs<Whole extends Game>(game: Whole, tag: Tag = game.tag): Whole {
  const rules = { ...game.rules, [tag]: { ...game.rules[tag], deck: game.rules[game.tag]?.deck } };
  return { ...game, tag, activities: [], rules: tag === game.tag ? game.rules : rules };
}

/** Each game that a player can get, the main one first. */
export function gamesIn<Whole extends Game>(game: Whole): Whole[] {
  return [...new Set([game.tag, ...choiceOf(game)])].map((tag) => playedAs(game, tag));
}
