// A game as plain data, for a link, a file or the browser's storage. docs/builder.md describes it.
import { FACE_FIELDS, MOST_CARDS, type Credit } from '../internal/decks.js';
import { isObject } from '../internal/values.js';
import { LOOKS, newGame, type Game, type Track } from './game.js';
import { ACTIVITIES, COMMON_SETTINGS, ownSettings, TAGS } from './kinds.js';
import { isPublishedFile, newRow } from './rows.js';

/** Links, files, backups and saved games all say which format their game's data has. */
export const FORMAT = 2;

const SIDE_FIELDS = [...FACE_FIELDS, 'imageName', 'audioName'] as const;

export function toData(game: Game): object {
  const { id, title, tag, credits, settings, rules, looks, lang, track, handIn, leaderboard, passGrade } = game;
  const cards = game.rows.map(({ front, back, note }) => ({ front, back, ...(note && { note }) }));
  const data = { id, title, tag, lang, settings, rules, looks, handIn, leaderboard, passGrade, credits, cards, track };
  return game.activities.length ? { ...data, activities: game.activities } : data;
}

/** Those of the named fields that hold text. */
export function textsIn<Name extends string>(data: unknown, names: readonly Name[]): Partial<Record<Name, string>> {
  const given = isObject(data) ? data : {};
  const texts = names.flatMap((name) => (typeof given[name] === 'string' && given[name] ? [[name, given[name]]] : []));
  return Object.fromEntries(texts);
}

export function objectsIn(data: unknown): Record<string, unknown>[] {
  return Array.isArray(data) ? data.filter(isObject) : [];
}

function trackIn(data: unknown): Track | undefined {
  const { name = 'music', url } = textsIn(data, ['name', 'url']);
  if (!url || !(url.startsWith('data:') || isPublishedFile(url))) return undefined;
  const { bpm, offsetMs, inDoubt } = Object((data as Track).detected);
  const beat = { bpm: Number(bpm), offsetMs: Number(offsetMs), ...(inDoubt === true && { inDoubt }) };
  return {
    name,
    url,
    detected: bpm > 0 && offsetMs >= 0 ? beat : undefined,
  };
}

/**
 * Takes from anyone's data only what a game has, as text. Whether a text may be a colour, a picture or a link is decided
 * where it is used, in attributes.ts.
 */
export function fromData(data: unknown): Game {
  const tag = isObject(data) ? TAGS.find((each) => each === data.tag) : undefined;
  if (!isObject(data) || !tag) throw new Error('it holds no game that this site knows');
  const cards = objectsIn(data.cards);
  if (cards.length > MOST_CARDS) throw new Error('it holds more than the limit of 20,000 cards');
  const rules = isObject(data.rules) ? data.rules : {};
  return {
    ...newGame(),
    ...textsIn(data, ['title', 'lang', 'passGrade']),
    // Other ids could take the place of a page's own names.
    ...(typeof data.id === 'string' && /^game-[\w-]{1,40}$/.test(data.id) && { id: data.id }),
    tag,
    activities: ACTIVITIES.filter((each) => Array.isArray(data.activities) && data.activities.includes(each)),
    rows: cards.map((card) =>
      newRow(textsIn(card.front, SIDE_FIELDS), textsIn(card.back, SIDE_FIELDS), textsIn(card, ['note']).note),
    ),
    credits: objectsIn(data.credits).map((credit): Credit => ({ text: '', ...textsIn(credit, ['text', 'url']) })),
    settings: textsIn(data.settings, COMMON_SETTINGS),
    rules: Object.fromEntries(
      TAGS.filter((each) => rules[each]).map((each) => [each, textsIn(rules[each], ownSettings(each))]),
    ),
    looks: textsIn(data.looks, LOOKS),
    track: trackIn(data.track),
    handIn: data.handIn === true,
    leaderboard: data.leaderboard === true,
  };
}
