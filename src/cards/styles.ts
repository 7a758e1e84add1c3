import { css } from 'lit';

export const cardStyles = css`
  /* layout.ts gives a layout for each of these widths. */
  .frame {
    --_columns: var(--_columns-0);
    --_rows: var(--_rows-0);
    --_room: var(--_room-0);
    --_gap: var(--game-gap, clamp(6px, 1.6cqw, 10px));
    --_board-height: calc(var(--_room) * (min(var(--_smallest), 135cqw / var(--_columns)) + var(--_gap)));
  }
  @container (min-width: 27.5em) {
    .frame {
      --_columns: var(--_columns-1);
      --_rows: var(--_rows-1);
      --_room: var(--_room-1);
    }
  }
  @container (min-width: 38.5em) {
    .frame {
      --_columns: var(--_columns-2);
      --_rows: var(--_rows-2);
      --_room: var(--_room-2);
    }
  }
  @container (min-width: 52.5em) {
    .frame {
      --_columns: var(--_columns-3);
      --_rows: var(--_rows-3);
      --_room: var(--_room-3);
    }
  }

  .grid {
    --_space: min(var(--_gap), 25cqw / var(--_columns));
    --_cell-width: calc((100cqw + var(--_space)) / var(--_columns) - var(--_space));
    --_cell-height: calc((100cqh + var(--_space)) / var(--_rows) - var(--_space));
    --_width: min(var(--_cell-width), var(--_cell-height) * 1.35);
    --_height: min(var(--_cell-height), var(--_cell-width) * 1.35);
    display: grid;
    grid-template-columns: repeat(var(--_columns), var(--_width));
    grid-auto-rows: var(--_height);
    gap: var(--_space);
    /* A custom property is parsed again wherever it is used, and these are long. So the cards inherit results
       instead: 1em is a card's shorter side, 1lh its width, and their text colour is worked out once. */
    font-size: min(var(--_width), var(--_height));
    line-height: var(--_width);
    color: color(from var(--_paper) var(--_contrast));
  }
  .grid:dir(rtl) {
    --_direction: -1;
  }
  .card {
    position: relative;
    border-radius: min(var(--_radius), 0.2em);
  }
  .card:focus-visible {
    z-index: 1;
  }
  .body,
  .front,
  .back,
  .face {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }
  .body {
    transition: transform 0.15s;
  }
  @media (hover: hover) {
    .card:not([aria-disabled]):hover .body {
      transform: translateY(-4px);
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
    --_share: 1;
    max-width: 100%;
    font-size: min(
      0.56em * var(--_share),
      max(10px, (1lh - 10px) * 1.58 / var(--_word)),
      (1em - 6px) * var(--_share) / var(--_bulk)
    );
    font-weight: 600;
    line-height: 1.15;
    hyphens: auto;
  }
  .drawing {
    width: 0.82em;
  }
  :is(img, .speaker) ~ .words {
    --_share: 0.6;
  }
  .face img {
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

  .retro :is(.front, .back) {
    border: 2px solid;
    box-shadow: 3px 3px 0 #0008;
  }
`;
