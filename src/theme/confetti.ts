/** The frame draws the pieces, and the ornaments, which load on demand, give each its own flight. */
export const CONFETTI_PIECES = 32;
