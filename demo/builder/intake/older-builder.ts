// Games from before the builder had titles: its one stored draft, and the pages that it downloaded.
import { MOST_BY_DEFAULT } from '../../../src/cards/dealing.js';
import type { Card } from '../../../src/decks/model/card.js';
import { readChildren } from '../../../src/decks/dom/children.js';
import { cleanCards } from '../../../src/decks/model/clean.js';
import { attributeOf } from '../../../src/shell/element/settings.js';
import { deckOf, phoneBoard } from '../../game/attributes.js';
import { fromData, toData } from '../../game/data.js';
import {
  COMMON_SETTINGS,
  KINDS,
  newGame,
  ON,
  settingNames,
  settingOf,
  TAGS,
  withSettings,
  type Game,
  type SettingName,
  type Tag,
  type Values,
} from '../../game/game.js';
import { rowOf, type Row } from '../../game/rows.js';
import { OPTIONS } from '../kinds.js';

const CARDS_SCRIPT = /^\s*document\.currentScript\.previousElementSibling\.cards = (.*);\s*$/s;

/** That builder had one set of values for all games, and did not shrink the board for a phone. */
export function fromOlderBuilder(
  basics: Partial<Game>,
  rows: Row[],
  values: Values,
  { accent, surface, font, 'card-back': back }: Partial<Record<string, string>>,
): Game {
  const allowed = (tag: Tag, names: readonly SettingName[]): Values =>
    Object.fromEntries(
      names.flatMap((name) =>
        OPTIONS[tag][name].read(values[name] ?? null) === undefined ? [] : [[name, values[name]]],
      ),
    );
  const rules = Object.fromEntries(
    TAGS.filter((tag) => tag !== 'match-board').map((tag) => [tag, allowed(tag, KINDS[tag].rules)]),
  );
  const looks = { accent, surface, font, back: back?.replace(/^url\((.*)\)$/s, '$1') };
  const settings = allowed('memory-grid', COMMON_SETTINGS);
  const game = fromData(toData({ ...newGame(), ...basics, rows, settings, rules, looks }));
  const cards = deckOf(game);
  const shrunk = (Object.keys(phoneBoard(game, cards)) as SettingName[]).filter((name) => !settingOf(game, name));
  const sizes = shrunk.map((name) => [name, String(Math.min(cards.length, MOST_BY_DEFAULT))]);
  return { ...game, ...withSettings(game, Object.fromEntries(sizes)) };
}

function cardsIn(board: Element): Card[] | undefined {
  const json = CARDS_SCRIPT.exec(board.parentElement?.querySelector('script')?.textContent ?? '')?.[1];
  try {
    return json ? JSON.parse(json) : readChildren(board);
  } catch {
    throw new Error('it is cut off or damaged');
  }
}

/** Gives nothing for a page that has no game. The page's scripts are only read as text. */
export function olderDownloadIn(page: Document): Game | undefined {
  const board = page.querySelector(`main > :is(${TAGS})`);
  if (!board) return undefined;
  if (!page.querySelector('main ~ script')) throw new Error('it is cut off or damaged');
  const tag = board.localName as Tag;
  const values: Values = {};
  for (const name of settingNames({ tag })) {
    const value = board.getAttribute(attributeOf(name));
    if (value !== null) values[name] = OPTIONS[tag][name].kind === 'flag' ? ON : value;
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
