import { range, shuffled, type Random } from '../../kit/rules.js';

/** A card as the player sees it: a number for its face, and one for its partner's. Equal faces have equal numbers. */
export type FacePair = readonly [number, number];

export interface Draw {
  /** For each tile, the index of its card in the deck and the side of that card that it shows. */
  tiles: { card: number; side: number }[];
  /** Each dealt pair's match group: see tiles.ts. */
  groups: number[];
}

interface Dealt {
  card: number;
  /** The side of the card that is dealt as the pair's first tile. */
  side: number;
  faces: FacePair;
}

type Paired = (one: number, other: number) => boolean;

function turned({ card, side, faces }: Dealt): Dealt {
  return { card, side: 1 - side, faces: [faces[1], faces[0]] };
}

function allAlike(group: Dealt[], paired: Paired): boolean {
  const faces = group.flatMap((dealt) => dealt.faces);
  return faces.every((face, index) => faces.slice(0, index).every((other) => paired(face, other)));
}

/** Whether every first tile matches every second tile, and no others. */
function twoSided(group: Dealt[], paired: Paired): boolean {
  return group.every(({ faces: [first, second] }, index) =>
    group
      .slice(0, index)
      .every(({ faces: [a, b] }) => paired(first, b) && paired(second, a) && !paired(first, a) && !paired(second, b)),
  );
}

/**
 * Whichever matches a player takes, a board can be finished only if each connected group of its tiles is all alike
 * or two-sided (Sumner, "Randomly matchable graphs", 1979). Returns the group with the card in it, if it stays so.
 */
function joined(group: Dealt[], dealt: Dealt, paired: Paired): Dealt[] | undefined {
  // The newcomer goes first, so that a misfit is found at once.
  return [dealt, turned(dealt)]
    .map((way) => [way, ...group])
    .find((candidate) => twoSided(candidate, paired) || allAlike(candidate, paired));
}

/** Returns a function that draws up to `count` cards from this deck, passing over any that could strand others. */
export function pairDrawer(deck: readonly FacePair[]): (count: number, random: Random) => Draw {
  const faceCount = deck.length * 2;
  const pairings = new Set(deck.flatMap(([a, b]) => [a * faceCount + b, b * faceCount + a]));
  const paired: Paired = (one, other) => pairings.has(one * faceCount + other);
  return (count, random) => draw(deck, paired, count, random);
}

function draw(deck: readonly FacePair[], paired: Paired, count: number, random: Random): Draw {
  const groups: Dealt[][] = [];
  let drawn = 0;

  for (const card of shuffled(range(deck.length), random)) {
    if (drawn === count) break;
    const faces = deck[card];
    const touched = groups.filter((group) =>
      group.some((dealt) => dealt.faces.some((face) => paired(face, faces[0]) || paired(face, faces[1]))),
    );
    const [home = []] = touched;
    const grown = touched.length < 2 && joined(home, { card, side: 0, faces }, paired);
    if (!grown) continue;
    groups[touched.length ? groups.indexOf(home) : groups.length] = grown;
    drawn++;
  }

  return {
    tiles: groups.flat().flatMap(({ card, side }) => [side, 1 - side].map((shown) => ({ card, side: shown }))),
    groups: groups.flatMap((group, index) => {
      const id = index * 2 + (twoSided(group, paired) ? 0 : 1);
      return group.map(() => id);
    }),
  };
}
