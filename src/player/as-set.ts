// What a game, as its author has it now, deals and plays by.
import { builtInCards, cleanCards, type CleanCard, type DeckName } from '../internal/decks.js';
import {
  availableIn,
  dealingOf,
  defaultSize,
  seedFits,
  Settings,
  type CardRules,
  type Dealing,
  type Setup,
  type Sizes,
} from '../internal/games.js';
import { asList, sameContent } from '../internal/values.js';
import { gamesIn } from './activities/offer.js';
import { deckOf, valuesOf } from './attributes.js';
import type { Game } from './game.js';
import { optionsOf, PROFILES, usesCards, type Tag } from './kinds.js';
import { rulesOf } from './rules.js';

/** These follow the music, which may differ a little between browsers. */
const MEASURED = ['bpm', 'pace'];

/** Each setting as the element will have it, with defaults and presets. */
export function resolvedSettings(game: Game): Readonly<Record<string, unknown>> {
  const [options, cards, dealing] = [optionsOf(game.tag), deckOf(game), dealingOf(rulesOf(game.tag))];
  const settings = new Settings(options, () => {});
  for (const [name, value] of Object.entries(valuesOf(game, cards)))
    if (options[name].read(value) !== undefined) settings.set(name, value);
  if (dealing?.size && cards.length)
    settings.defaults[dealing.size] = defaultSize(
      rulesOf(game.tag) as CardRules,
      { cards },
      availableIn(dealing, cards),
    );
  return settings.values;
}

/** The author's cards or a built-in deck. Cards that cannot be played fit no result. `page` is the address that it is played at. */
export function cardsAsPlayed(game: Game, page: string): CleanCard[] | undefined {
  if (!usesCards(game)) return undefined;
  const own = deckOf(game);
  const builtIn = resolvedSettings(game).deck as DeckName;
  if (!own.length) return builtInCards(builtIn);
  try {
    return cleanCards(own, { name: '', base: page });
  } catch {
    return [];
  }
}

export function fitsSettings({ seed, options }: Setup, game: Game, cards: CleanCard[] = []): boolean {
  const settings = resolvedSettings(game);
  const dealing = dealingOf(rulesOf(game.tag));
  const available = dealing ? availableIn(dealing, cards) : 0;
  const fits = (name: string, played: unknown, wanted: unknown): boolean => {
    const { filedAs = (value: unknown): unknown => value } = optionsOf(game.tag)[name];
    if (name !== dealing?.size) return MEASURED.includes(name) || sameContent(filedAs(played), filedAs(wanted));
    const sizes = asList(wanted as Sizes).map((size) => Math.min(size, available));
    return sameContent(asList(played), sizes);
  };
  const fitsVariant = (variant: Record<string, unknown>): boolean =>
    Object.entries(options).every(([name, played]) => fits(name, played, variant[name] ?? settings[name]));
  const variants: Record<string, unknown>[] = [{}, ...Object.values(PROFILES[game.tag].variants ?? {})];
  return seedFits(seed, settings.seed as string | null) && variants.some(fitsVariant);
}

/** What is said of an activity other than the main one says which. */
export function named(game: Game, tag: Tag, text: string): string {
  return tag === game.tag ? text : `${PROFILES[tag].name}: ${text}`;
}

/** What the game itself would refuse. */
export function deckFault(game: Game, page: string): string | undefined {
  const cards = deckOf(game);
  if (!cards.length) return undefined;
  if (cards.length === 1) return 'A game needs at least two cards.';
  try {
    const clean = cleanCards(cards, { name: 'Your cards', base: page });
    for (const { tag } of gamesIn(game)) {
      const dealing = dealingOf(rulesOf(tag)) as Dealing;
      if (availableIn(dealing, clean) < 2) return named(game, tag, dealing.tooFew ?? 'All the cards look the same.');
    }
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
