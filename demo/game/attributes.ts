// A game's attributes. A game may come from anyone, so nothing here lets its text be CSS, or an address to load.
import type { CleanCard } from '../../src/decks/model/card.js';
import { attributeOf } from '../../src/shell/element/settings.js';
import { TUNE_NAMES } from '../../src/sound/tunes/names.js';
import { ON, settingNames, settingOf, usesCards, type Game, type SettingName, type Tag, type Values } from './game.js';
import { cardsOf } from './rows.js';

export type Attributes = Record<string, string | undefined>;

export const FONTS = {
  'system-ui, sans-serif': 'Plain',
  'Georgia, serif': 'Book',
  'Verdana, sans-serif': 'Wide',
  'ui-monospace, monospace': 'Typewriter',
  cursive: 'Handwriting',
};

const FLAGS: readonly SettingName[] = [
  'speak',
  'muted',
  'saveProgress',
  'noStorage',
  'noHelp',
  'fullscreen',
  'required',
  'numbered',
  'inOrder',
  'noRestart',
  'hideClock',
];
const RIGHT_TO_LEFT = ['ar', 'fa', 'he'];
const BOARD_SIZES: Partial<Record<Tag, 'pairs' | 'cardCount' | 'rows'>> = {
  'memory-grid': 'pairs',
  'clicky-deck': 'cardCount',
  'match-board': 'rows',
};
/** What fits a phone, by the length of the longest face. */
const PHONE_BOARDS = [
  { letters: 8, pairs: 8, cardCount: 12, rows: 5 },
  { letters: 30, pairs: 6, cardCount: 9, rows: 5 },
  { letters: 80, pairs: 4, cardCount: 6, rows: 3 },
  { letters: Infinity, pairs: 3, cardCount: 4, rows: 2 },
];

export function pictureIn(text = ''): string | undefined {
  return /^data:image\/[\w+.-]+;base64,[\w+/=]+$/.test(text) ? text : undefined;
}

/** A web or mail address. People leave out the `https://`. */
export function linkIn(text = ''): string | undefined {
  const typed = text.trim();
  if (/^mailto:\S+@\S+$/i.test(typed)) return typed;
  if (/^https?:\/\/[^\s/]\S*$/i.test(typed)) return typed;
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)+([/?#]\S*)?$/u.test(typed) ? `https://${typed}` : undefined;
}

function colourIn(text = ''): string | undefined {
  return /^#[\da-f]{6}$/i.test(text) ? text : undefined;
}

export function deckOf(game: Game): CleanCard[] {
  return usesCards(game) ? cardsOf(game.rows) : [];
}

/** The board for a long list, if its author has chosen no size: one that can be read on a phone. */
export function phoneBoard(game: Game, cards: readonly CleanCard[]): Values {
  if (settingOf(game, 'difficulty')) return {};
  const longest = Math.max(0, ...cards.flatMap(({ text = '', match }) => [text.length, match?.text?.length ?? 0]));
  const board = PHONE_BOARDS.find(({ letters }) => longest <= letters) as (typeof PHONE_BOARDS)[number];
  const name = BOARD_SIZES[game.tag];
  return name && cards.length > board[name] ? { [name]: String(board[name]) } : {};
}

/** What the element is set to, by property name. */
export function valuesOf(game: Game, cards: readonly CleanCard[]): Values {
  const typed = settingNames(game).map((name) => [name, settingOf(game, name).trim()]);
  const values: Values = { ...phoneBoard(game, cards), ...Object.fromEntries(typed.filter(([, value]) => value)) };
  values.music = game.track?.url ?? TUNE_NAMES.find((name) => name === values.music);
  return values;
}

/** The attributes that the game shares with its leaderboard and its report. */
export function sharedAttributes({ looks, lang }: Game): Attributes {
  const back = pictureIn(looks.back);
  const tokens = {
    accent: colourIn(looks.accent),
    surface: colourIn(looks.surface),
    font: Object.keys(FONTS).find((font) => font === looks.font),
    'card-back': back && `url(${back})`,
  };
  const style = Object.entries(tokens).flatMap(([name, value]) => (value ? `--game-${name}: ${value}` : []));
  return {
    lang: lang === 'en' ? undefined : lang,
    dir: RIGHT_TO_LEFT.includes(lang) ? 'rtl' : undefined,
    style: style.join('; ') || undefined,
  };
}

export function attributesOf(game: Game, cards: readonly CleanCard[]): Attributes {
  const settings = Object.entries(valuesOf(game, cards)).map(([name, value]) => [
    attributeOf(name),
    value === ON && FLAGS.includes(name as SettingName) ? '' : value,
  ]);
  return { id: game.id, ...Object.fromEntries(settings), ...sharedAttributes(game) };
}
