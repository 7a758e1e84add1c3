// Where an arrow key leads, on each kind of board.

/** Gives the place of the piece that an arrow key leads to. `forwards` is -1 where the text runs from right to left. */
export type Arrows = (pieces: HTMLElement[], from: number, [right, down]: number[], forwards: number) => number;

/** Round and round. */
export const inRing: Arrows = ({ length }, from, [right, down], forwards) =>
  (from + right * forwards + down + length) % length;

/** Along the rows, and up and down the columns. */
export const inGrid: Arrows = (pieces, from, [right, down], forwards) =>
  from + right * forwards + down * pieces.filter(({ offsetTop }) => offsetTop === pieces[0].offsetTop).length;

/** To the nearest piece that way. Up and down stay in their column. */
export const inLanes: Arrows = (pieces, from, [right, down]) => {
  const middles = pieces
    .map((piece) => piece.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  const distances = middles.map(([x, y]) => {
    const [across, along] = [x - middles[from][0], y - middles[from][1]];
    const isThatWay = right ? across * right > 1 : along * down > 1 && Math.abs(across) < 1;
    return isThatWay ? Math.abs(across) * 100 + Math.abs(along) : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? distances.indexOf(least) : from;
};

/** By the board's class, `ring` or `lanes`. Any other is a grid. */
export const byClass: Arrows = (pieces, from, ...rest) =>
  (pieces[from].closest('.ring') ? inRing : pieces[from].closest('.lanes') ? inLanes : inGrid)(pieces, from, ...rest);
