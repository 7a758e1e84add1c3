// Dealt pair n is tiles 2n (its face) and 2n + 1 (its partner). Rules never see the faces, only each pair's group:
// in an even group any face matches any partner; in an odd group every tile matches every other.

export function pairOf(tile: number): number {
  return tile >> 1;
}

/** Tells whether two tiles of the current level match. */
export function matcher({ deal, level }: { deal: number[][]; level: number }): (one: number, other: number) => boolean {
  const groups = deal[level - 1];
  return (one, other) => {
    const group = groups[pairOf(one)];
    return one !== other && group === groups[pairOf(other)] && (group % 2 === 1 || one % 2 !== other % 2);
  };
}
