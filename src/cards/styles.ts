import { css } from 'lit';

export const cardStyles = css`
  .board-area {
    --_gap: var(--game-gap, clamp(4px, 1.6cqw, 10px * var(--_zoom, 1)));
  }
  /* grid.ts sets the columns, the cards' shape and the type. */
  .grid {
    --_columns: 4;
    --_rows: 4;
    --_ratio: 1;
    --_least: 0px;
    --_space: min(var(--_gap), 25cqw / var(--_columns));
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
    color: var(--_on-paper);
  }
  [data-fitting] .gauged:not([style]) {
    display: none;
  }
  /* grid.ts reads the tokens from this, and a change in its size has the board fitted anew. */
  .gauge {
    position: absolute;
    width: 40px;
    visibility: hidden;
    row-gap: var(--_gap);
    aspect-ratio: var(--game-card-ratio);
  }
  .card {
    position: relative;
    border-radius: min(var(--_radius), 0.2em);
  }
  .card:focus-visible {
    z-index: 1;
  }
  /* The body moves. Whatever inherits its corners is restyled in each frame of that, so the plain sides come between. */
  .body,
  .sides,
  .front,
  .back,
  .face {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }
  /* So that a new face is laid out by itself. */
  .front {
    contain: size layout;
  }
  /* At once: two transitions for each card that the mouse passes would cost more than a flip. */
  @media (hover: hover) {
    .card:not([aria-disabled]):hover .body {
      translate: 0 -3px;
    }
  }
  .front,
  .back {
    border: 1px solid var(--_line);
    box-shadow:
      0 2px 0 #0002,
      0 4px 8px #0002;
  }
  .front {
    background: var(--_paper);
  }

  .face {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding: 3px;
    overflow: hidden;
  }
  .words {
    max-width: 100%;
    font-size: max(12px, 1em * var(--_short));
    font-weight: 600;
    font-variant-numeric: normal;
    line-height: 1.15;
  }
  .words.long {
    font-size: max(12px, 1em * var(--_long));
  }
  /* The name of a picture that is on its way. The type was not fitted for it. */
  .words.awaited {
    font-size: max(12px, 0.15em);
  }
  .words.emoji {
    font-size: 0.56em;
  }
  :is(img, .speaker) ~ .emoji {
    font-size: 0.3em;
  }
  /* What a page's renderFace gives. */
  .drawn {
    display: contents;
    font-size: max(12px, 1em * min(0.25, var(--_long)));
  }
  .drawn > * {
    max-width: 100%;
    max-height: 100%;
  }
  .drawing {
    width: 0.82em;
  }
  /* Lighter than other words, so that bold shows. */
  .formatted {
    font-weight: 500;
  }
  .formatted :is(b, strong) {
    font-weight: 800;
  }
  .formatted :is(sub, sup) {
    line-height: 0;
  }
  .formatted :is(sub, sup, rt) {
    font-size: max(10px, 0.6em);
  }
  .formatted math {
    math-style: normal;
  }
  .formatted img {
    width: 1.2em;
    height: 1.2em;
    object-fit: contain;
    vertical-align: middle;
  }
  .face > img {
    flex: 1;
    width: 100%;
    min-height: 0;
    border-radius: calc(var(--_radius) * 0.6);
    object-fit: contain;
  }
  .speaker {
    line-height: 1.2;
    font-size: 0.36em;
  }
  img + .speaker {
    position: absolute;
    inset: 2px 2px auto auto;
    border-radius: 50%;
    background: var(--_paper);
    font-size: 0.18em;
  }

  .thumbnail {
    display: inline-block;
    min-width: 0;
    max-width: 100%;
    height: 1em;
    border: 1px solid var(--_line);
    border-radius: min(var(--_radius), 0.2em);
    background: var(--_paper);
    color: var(--_on-paper);
    font-size: 2.4em;
  }
  .thumbnail .face {
    position: static;
    flex-direction: row;
    min-width: 1em;
    height: 100%;
    padding: 1px 3px;
  }
  .thumbnail .face > img {
    flex: none;
    width: 0.9em;
    height: 0.9em;
  }
  .thumbnail .words:not(.emoji) {
    overflow: hidden;
    font-size: 0.42em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .thumbnail br,
  .thumbnail img + .speaker {
    display: none;
  }

  .credits {
    font-size: 0.8em;
  }
  .credits summary {
    padding: 0.4em;
    cursor: pointer;
  }
  .credits a {
    display: inline-block;
    min-height: 24px;
    color: inherit;
  }
`;
