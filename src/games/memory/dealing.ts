import { asList, faceKey, randomFor, wholeDeck, type CleanCard, type Dealing } from '../../kit/rules.js';
import { pairDrawer, type FacePair } from './draw.js';
import type { MemoryOptions } from './options.js';

interface Identity {
  id: number;
  /** The first card, from 1, that has this face. */
  number: number;
}

/** Both sides of each card. Faces that look the same share an identity. */
function identify(cards: readonly CleanCard[]): Identity[][] {
  const known = new Map<string, Identity>();
  return cards.map((card, place) =>
    [card, card.match ?? card].map((face) => {
      const key = faceKey(face);
      const identity = known.get(key) ?? { id: known.size, number: place + 1 };
      known.set(key, identity);
      return identity;
    }),
  );
}

export const dealing: Dealing<MemoryOptions> = {
  size: 'pairs',

  byDefault: (deck, available) => deck.pairs ?? wholeDeck(deck, available),

  deal({ seed, options }, cards) {
    const identities = identify(cards);
    const draw = pairDrawer(identities.map(([face, partner]): FacePair => [face.id, partner.id]));
    const draws = asList(options.pairs).map((size, level) => draw(size, randomFor(seed, 'draw', level)));
    return {
      groups: draws.map(({ groups }) => groups),
      levels: draws.map(({ tiles }) =>
        tiles.map(({ card, side }) => ({ card, side, number: identities[card][side].number })),
      ),
    };
  },
};
