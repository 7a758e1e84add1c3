import type { Deck } from './card.js';

// Seeds depend on these lists, so they never change. The gems are drawn, and are in gems.ts.
const EMOJI = {
  animals: '🐶🐱🐭🐰🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐔🐧🦉🦄🐝🦋🐢🐙🦀🐳',
  food: '🍎🍌🍇🍓🍉🍒🍍🥝🥑🥕🌽🥦🍄🥐🧀🍔🍕🌮🍣🍩🍦🍰🍿🥨',
  heroes: '🧙🧝🧛🧜🧚🧞🧟🦸🦹🤖👻👹🐉🦄👑🏹🔮💎🏰📜🧪🪓🔥💀',
  xmas: '🎅🤶🎄🎁🔔⛄🦌🍪🥛🧦🧤🧣🛷⭐🎀👼🍬🥧🎺🐧🧸🎶🌰🍊',
};

export const DECK_NAMES = ['animals', 'food', 'heroes', 'xmas', 'gems'] as const;

export type DeckName = (typeof DECK_NAMES)[number];

export function emojiDeck(name: keyof typeof EMOJI): Deck {
  return { builtIn: name, cards: [...EMOJI[name]].map((text) => ({ text })) };
}
