// Games from before the builder had titles: its one stored draft, and the pages that it downloaded.
import { cleanCards, faceOf, readChildren, type Card } from '../../internal/decks.js';
import { attributeOf, MOST_BY_DEFAULT } from '../../internal/games.js';
import { deckOf, phoneBoard } from '../../player/attributes.js';
import { fromData, toData } from '../../player/data.js';
import { newGame, ON, settingOf, withSettings, type Game, type Values } from '../../player/game.js';
import { COMMON_SETTINGS, optionsOf, ownSettings, settingNames, type Tag } from '../../player/kinds.js';
import { rowOf, type Row } from '../../player/rows.js';
import { fromFormat1 } from './format-1.js';

const OLD_TAGS: readonly Tag[] = ['memory-grid', 'clicky-deck', 'simon-board', 'reflex-pad'];
const CARDS_SCRIPT = /^\s*document\.currentScript\.previousElementSibling\.cards = (.*);\s*$/s;

/** That builder had one set of values for all games, and did not shrink the board for a phone. */
export function fromOlderBuilder(
  basics: Partial<Game>,
  rows: Row[],
  values: Values,
  { accent, surface, font, 'card-back': back }: Partial<Record<string, string>>,
): Game {
  const allowed = (tag: Tag, names: readonly string[]): Values =>
    Object.fromEntries(
      names.flatMap((name) =>
        optionsOf(tag)[name].read(values[name] ?? null) === undefined ? [] : [[name, values[name]]],
      ),
    );
  const rules = Object.fromEntries(OLD_TAGS.map((tag) => [tag, allowed(tag, ownSettings(tag))]));
  const looks = { accent, surface, font, back: back?.replace(/^url\((.*)\)$/s, '$1') };
  const settings = allowed('memory-grid', COMMON_SETTINGS);
  const game = fromData(fromFormat1(toData({ ...newGame(), ...basics, rows, settings, rules, looks })));
  const cards = deckOf(game);
  const shrunk = Object.keys(phoneBoard(game, cards)).filter((name) => !settingOf(game, name));
  const sizes = shrunk.map((name) => [name, String(Math.min(cards.length, MOST_BY_DEFAULT))]);
  return { ...game, ...withSettings(game, Object.fromEntries(sizes)) };
}

function cardsIn(board: Element): Card[] | undefined {
  const json = CARDS_SCRIPT.exec(board.parentElement?.querySelector('script')?.textContent ?? '')?.[1];
  try {
    return json ? JSON.parse(json) : readChildren(board, faceOf);
  } catch {
    throw new Error('it is cut off or damaged');
  }
}

/** Gives nothing for a page that has no game. The page's scripts are only read as text. */
export function olderDownloadIn(page: Document): Game | undefined {
  const board = page.querySelector(`main > :is(${OLD_TAGS})`);
  if (!board) return undefined;
  if (!page.querySelector('main ~ script')) throw new Error('it is cut off or damaged');
  const tag = board.localName as Tag;
  const values: Values = {};
  for (const name of settingNames({ tag })) {
    const value = board.getAttribute(attributeOf(name));
    if (value !== null) values[name] = optionsOf(tag)[name].kind === 'flag' ? ON : value;
  }
  const tokens = (board.getAttribute('style') ?? '').split(/(?:^|; )--game-/).map((token) => token.split(': '));
  const credits = [...(board.querySelector('[slot=footer]')?.childNodes ?? [])]
    .map((node) => ({
      text: (node.textContent ?? '').replace(/^ · | · $/g, ''),
      url: (node as Element).getAttribute?.('href') ?? undefined,
    }))
    .filter(({ text }) => text);
  const cards = cardsIn(board);
  const track = values.music?.startsWith('data:') ? { name: 'music', url: values.music } : undefined;
  const leaderboard = Boolean(page.querySelector('main > game-leaderboard'));
  return fromOlderBuilder(
    { id: board.id, tag, lang: page.documentElement.lang, track, leaderboard, credits },
    cards ? cleanCards(cards, { name: 'its cards' }).map(rowOf) : [],
    { ...values, ...(track && { music: '' }) },
    Object.fromEntries(tokens),
  );
}
