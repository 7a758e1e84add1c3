// Seeds depend on these lists, so they never change. A game carries its own default, and loads this for any other.
import type { Deck } from './card.js';
import type { DeckName } from './deck-names.js';
import { gemDeck } from './gems.js';

const FACTORS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

function emojiDeck(builtIn: DeckName, emoji: string): Deck {
  return { builtIn, cards: [...emoji].map((text) => ({ text })) };
}

export const animals = (): Deck => emojiDeck('animals', '🐶🐱🐭🐰🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐔🐧🦉🦄🐝🦋🐢🐙🦀🐳');

export const times = (): Deck => ({
  builtIn: 'times',
  cards: FACTORS.flatMap((one) =>
    FACTORS.map((other) => ({ text: `${one} × ${other}`, match: { text: String(one * other) } })),
  ),
});

const DECKS: Record<Exclude<DeckName, 'gems'>, () => Deck> = {
  animals,
  food: () => emojiDeck('food', '🍎🍌🍇🍓🍉🍒🍍🥝🥑🥕🌽🥦🍄🥐🧀🍔🍕🌮🍣🍩🍦🍰🍿🥨'),
  heroes: () => emojiDeck('heroes', '🧙🧝🧛🧜🧚🧞🧟🦸🦹🤖👻👹🐉🦄👑🏹🔮💎🏰📜🧪🪓🔥💀'),
  xmas: () => emojiDeck('xmas', '🎅🤶🎄🎁🔔⛄🦌🍪🥛🧦🧤🧣🛷⭐🎀👼🍬🥧🎺🐧🧸🎶🌰🍊'),
  times,
};

/** Any built-in deck but the gems, which are drawn. */
export function writtenDeck(name: Exclude<DeckName, 'gems'>): Deck {
  return DECKS[name]();
}

export function builtInDeck(name: DeckName): Deck {
  return name === 'gems' ? gemDeck : writtenDeck(name);
}
