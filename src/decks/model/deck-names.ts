export const DECK_NAMES = ['animals', 'food', 'heroes', 'xmas', 'gems', 'times'] as const;

export type DeckName = (typeof DECK_NAMES)[number];
