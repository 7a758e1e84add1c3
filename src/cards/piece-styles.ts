import { css } from 'lit';

export const pieceStyles = css`
  .card:focus-visible {
    z-index: 1;
  }
  /* The body moves. Whatever inherits its corners is restyled in each frame of that, so the plain sides come between. */
  .body {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }
  /* At once: two transitions for each card that the mouse passes would cost more than a flip. */
  @media (hover: hover) {
    .card:not([aria-disabled]):hover .body {
      translate: 0 -4px;
    }
  }
`;
