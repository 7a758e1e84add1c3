// A game's attributes. A game may come from anyone, so nothing here lets its text be CSS, or an address to load.
import type { CleanCard } from '../internal/decks.js';
import { attributeOf } from '../internal/games.js';
import { TUNE_NAMES } from '../internal/music.js';
import { ON, settingOf, type Game, type Values } from './game.js';
import { optionsOf, PROFILES, settingNames, usesCards } from './kinds.js';
import { cardsOf, isPublishedFile } from './rows.js';

export type Attributes = Record<string, string | undefined>;

export const FONTS = {
  'system-ui, sans-serif': 'Plain',
  'Georgia, serif': 'Book',
  'Verdana, sans-serif': 'Wide',
  'ui-monospace, monospace': 'Typewriter',
  cursive: 'Handwriting',
};

export const CORNERS = { '0px': 'Square', '6px': 'Slightly round', '22px': 'Very round' };

const RIGHT_TO_LEFT = ['ar', 'fa', 'he'];
/** A profile's phone boards are for a longest face of up to so many letters. */
const FACE_LENGTHS = [8, 30, 80, Infinity];

export function pictureIn(text = ''): string | undefined {
  return /^data:image\/[\w+.-]+;base64,[\w+/=]+$/.test(text) || isPublishedFile(text) ? text : undefined;
}

/** A web or mail address. People leave out the `https://`. */
export function linkIn(text = ''): string | undefined {
  const typed = text.trim();
  if (/^mailto:\S+@\S+$/i.test(typed)) return typed;
  if (/^https?:\/\/[^\s/]\S*$/i.test(typed)) return typed;
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)+([/?#]\S*)?$/u.test(typed) ? `https://${typed}` : undefined;
}

export function colourIn(text = ''): string | undefined {
  return /^#[\da-f]{6}$/i.test(text) ? text : undefined;
}

export function deckOf(game: Game): CleanCard[] {
  return usesCards(game) ? cardsOf(game.rows) : [];
}

/** The board for a long list, if its author has chosen no size: one that can be read on a phone. */
export function phoneBoard(game: Game, cards: readonly CleanCard[]): Values {
  const [name, sizes] = PROFILES[game.tag].cards?.phoneBoard ?? [];
  if (!name || !sizes || settingOf(game, 'difficulty')) return {};
  const longest = Math.max(0, ...cards.flatMap(({ text = '', match }) => [text.length, match?.text?.length ?? 0]));
  const size = sizes[FACE_LENGTHS.findIndex((letters) => longest <= letters)];
  return cards.length > size ? { [name]: String(size) } : {};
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
    'card-face': colourIn(looks.cardFace),
    radius: Object.keys(CORNERS).find((radius) => radius === looks.radius),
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

/** Those of its report, wherever that sends the result. */
export function reportAttributes(game: Game): Attributes {
  return { for: game.id, 'pass-grade': game.passGrade.trim() || undefined, ...sharedAttributes(game) };
}

export function attributesOf(game: Game, cards: readonly CleanCard[]): Attributes {
  const options = optionsOf(game.tag);
  const settings = Object.entries(valuesOf(game, cards)).map(([name, value]) => [
    attributeOf(name),
    value === ON && options[name].kind === 'flag' ? '' : value,
  ]);
  return { id: game.id, ...Object.fromEntries(settings), ...sharedAttributes(game) };
}
