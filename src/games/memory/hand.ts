import type { DealtFace } from '../../cards/face.js';
import { randomFor } from '../../core/random.js';
import { faceKey, type CleanCard, type Face } from '../../decks/card.js';
import { pairDrawer, type FacePair } from './draw.js';

export interface Tile {
  face: DealtFace;
  card: CleanCard;
}

/** One level's cards: what the element shows for each tile, and the groups that the rules are told. */
export interface Hand {
  tiles: Tile[];
  groups: number[];
}

function sidesOf(card: CleanCard): [Face, Face] {
  return [card, card.match ?? card];
}

/** Returns a function that draws a level from this deck. */
export function handDealer(cards: readonly CleanCard[]): (seed: string, level: number, size: number) => Hand {
  const ids = new Map<string, { id: number; number: number }>();
  const identify = (face: Face, card: number): { id: number; number: number } => {
    const key = faceKey(face);
    const known = ids.get(key) ?? { id: ids.size, number: card + 1 };
    ids.set(key, known);
    return known;
  };
  const identities = cards.map((card, index) => sidesOf(card).map((face) => identify(face, index)));
  const draw = pairDrawer(identities.map(([face, partner]): FacePair => [face.id, partner.id]));

  return (seed, level, size) => {
    const { tiles, groups } = draw(size, randomFor(seed, 'draw', level));
    return {
      groups,
      tiles: tiles.map(({ card, side }) => ({
        card: cards[card],
        face: { ...sidesOf(cards[card])[side], number: identities[card][side].number },
      })),
    };
  };
}
