import { css } from 'lit';

export const gridStyles = css`
  .board-area {
    --_grid-gap: var(--_gap, clamp(4px, 1.6cqw, 10px * var(--_zoom, 1)));
  }
  /* grid.ts sets the columns, the cards' shape and the type. */
  .grid {
    --_columns: 4;
    --_rows: 4;
    --_ratio: 1;
    --_least: 0px;
    --_space: min(var(--_grid-gap), 25cqw / var(--_columns));
    --_cell-width: calc((100cqw + var(--_space)) / var(--_columns) - var(--_space));
    --_cell-height: calc((100cqh + var(--_space)) / var(--_rows) - var(--_space));
    --_height: max(var(--_least), min(var(--_cell-height), var(--_cell-width) / var(--_ratio)));
    --_width: min(var(--_cell-width), var(--_height) * var(--_ratio));
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--_columns), var(--_width));
    grid-auto-rows: var(--_height);
    gap: var(--_space);
    /* A custom property is parsed again wherever it is used, and these are long. So the cards inherit a result
       instead: 1em is a card's shorter side. */
    font-size: min(var(--_width), var(--_height));
    color: var(--_card-text);
  }
  [data-fitting] .gauged:not([style]) {
    display: none;
  }
  /* grid.ts reads the tokens from this, and a change in its size has the board fitted anew. */
  .gauge {
    position: absolute;
    width: calc(30px + 10px * var(--_motion));
    visibility: hidden;
    row-gap: var(--_grid-gap);
    aspect-ratio: var(--_card-ratio);
    flex-grow: var(--_motion);
  }
`;
