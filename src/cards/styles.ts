import { css } from 'lit';

export const cardStyles = css`
  .card {
    position: relative;
    border-radius: var(--_card-radius);
  }
  .sides,
  .front,
  .back {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }
  /* They may move, so they clip what is on them, which then need not inherit their corners. */
  .front,
  .back {
    overflow: hidden;
    border: var(--_edge);
    box-shadow: var(--_shadow, 0 2px 0 #0002, 0 4px 8px #0002);
  }
  .front {
    /* So that a new face is laid out by itself. */
    contain: size layout;
    background: var(--_card-face);
  }

  .face {
    position: absolute;
    /* A wider line takes from the padding, and not from the room that the words were fitted to. */
    inset: calc(1px - var(--_line-width));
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
    font-weight: var(--_font-weight);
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
    font-weight: min(500, var(--_font-weight));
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
    background: var(--_card-face);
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
`;
