// What a game, as its author has it now, deals and plays by.
import { dealingOf, MOST_BY_DEFAULT } from '../../src/cards/dealing.js';
import type { Sizes } from '../../src/core/options.js';
import type { Setup } from '../../src/core/rules.js';
import { asList, sameContent } from '../../src/core/values.js';
import { writtenDeck, type DeckName } from '../../src/decks/model/built-in.js';
import type { CleanCard } from '../../src/decks/model/card.js';
import { cleanCards } from '../../src/decks/model/clean.js';
import { gemDeck } from '../../src/decks/model/gems.js';
import { seedFits } from '../../src/leaderboard/challenge/invitation.js';
import { Settings } from '../../src/shell/element/settings.js';
import { deckOf, valuesOf } from '../game/attributes.js';
import { usesCards, type Game } from '../game/game.js';
import { OPTIONS, rulesOf } from './kinds.js';

/** These follow the music, which may differ a little between browsers. */
const MEASURED = ['bpm', 'pace'];

/** Each setting as the element will have it, with defaults and presets. */
export function resolvedSettings(game: Game): Readonly<Record<string, unknown>> {
  const [options, cards, dealing] = [OPTIONS[game.tag], deckOf(game), dealingOf(rulesOf(game.tag))];
  const settings = new Settings(options, () => {});
  for (const [name, value] of Object.entries(valuesOf(game, cards)))
    if (options[name].read(value) !== undefined) settings.set(name, value);
  if (dealing && cards.length)
    settings.defaults[dealing.size] = dealing.byDefault?.({ cards }) ?? Math.min(cards.length, MOST_BY_DEFAULT);
  return settings.values;
}

/** The author's cards or a built-in deck. Cards that cannot be played fit no result. */
export function cardsAsPlayed(game: Game): CleanCard[] | undefined {
  if (!usesCards(game)) return undefined;
  const own = deckOf(game);
  const builtIn = resolvedSettings(game).deck as DeckName;
  if (!own.length) return (builtIn === 'gems' ? gemDeck : writtenDeck(builtIn)).cards;
  try {
    return cleanCards(own, { name: '', base: document.baseURI });
  } catch {
    return [];
  }
}

export function fitsSettings({ seed, options }: Setup, game: Game, cards: CleanCard[] = []): boolean {
  const settings = resolvedSettings(game);
  const dealing = dealingOf(rulesOf(game.tag));
  const available = dealing?.available?.(cards) ?? cards.length;
  const fits = ([name, played]: [string, unknown]): boolean => {
    if (name !== dealing?.size) return MEASURED.includes(name) || sameContent(played, settings[name]);
    const sizes = asList(settings[name] as Sizes).map((size) => Math.min(size, available));
    return sameContent(asList(played), sizes);
  };
  return seedFits(seed, settings.seed as string | null) && Object.entries(options).every(fits);
}
