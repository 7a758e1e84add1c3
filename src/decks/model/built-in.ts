import type { Deck } from './card.js';

// Seeds depend on these lists, so they never change. The gems are drawn, and are in gems.ts.
const EMOJI = {
  animals: '🐶🐱🐭🐰🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐔🐧🦉🦄🐝🦋🐢🐙🦀🐳',
  food: '🍎🍌🍇🍓🍉🍒🍍🥝🥑🥕🌽🥦🍄🥐🧀🍔🍕🌮🍣🍩🍦🍰🍿🥨',
  heroes: '🧙🧝🧛🧜🧚🧞🧟🦸🦹🤖👻👹🐉🦄👑🏹🔮💎🏰📜🧪🪓🔥💀',
  xmas: '🎅🤶🎄🎁🔔⛄🦌🍪🥛🧦🧤🧣🛷⭐🎀👼🍬🥧🎺🐧🧸🎶🌰🍊',
};

export const DECK_NAMES = ['animals', 'food', 'heroes', 'xmas', 'gems', 'times'] as const;

export type DeckName = (typeof DECK_NAMES)[number];

const FACTORS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Any built-in deck but the gems. */
export function writtenDeck(name: Exclude<DeckName, 'gems'>): Deck {
  const cards =
    name === 'times'
      ? FACTORS.flatMap((one) =>
          FACTORS.map((other) => ({ text: `${one} × ${other}`, match: { text: String(one * other) } })),
        )
      : [...EMOJI[name]].map((text) => ({ text }));
  return { builtIn: name, cards };
}
