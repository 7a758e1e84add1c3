import { css, declareTokens } from '../../kit.js';
import { tokens } from './tokens.js';

export const styles = css`
  ${declareTokens('.board-area', tokens)}
  .board-area {
    --_hatch: color-mix(in srgb, var(--_on-accent) 13%, #0000) 0 1.5px, #0000 0 11px;
    /* Unset, unless the author has a back. Then it is no valid value, which turns off all of ours that uses it. */
    --_replaced: var(--_card-back) replaced;
  }
  /* Each side turns by itself. WebKit and Firefox draw the sides of a turned parent wrongly. */
  .sides {
    perspective: 5em;
  }
  .front,
  .back {
    backface-visibility: hidden;
    transition: transform calc(0.4s * var(--_motion)) cubic-bezier(0.2, 0.8, 0.3, 1);
  }
  .front {
    transform: rotateY(-180deg);
  }
  .face-up .front,
  .back {
    transform: rotateY(0deg);
  }
  .face-up .back {
    transform: rotateY(180deg);
  }

  .back {
    display: grid;
    place-items: center;
    background: var(--_replaced, var(--_card-pattern));
    background-color: var(--_accent);
    outline: var(--_replaced, 1.5px solid color-mix(in srgb, var(--_on-accent) 45%, #0000));
    outline-offset: -0.08em;
  }
  .back::before {
    content: var(--_replaced, '');
    grid-area: 1 / 1;
    width: 0.38em;
    aspect-ratio: 1;
    background: var(--_on-accent);
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
  }
  .number {
    grid-area: 1 / 1;
    z-index: 1;
    min-width: 1.75em;
    border-radius: 1em;
    background: var(--_card-face);
    font-family: var(--_font-display);
    font-size: max(12px, 0.36em);
    line-height: 1.75;
    white-space: nowrap;
  }
  .back::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--_card-back, none);
    background-position: center;
    background-size: cover;
  }

  .matched {
    cursor: default;
  }
  .matched .body {
    animation: cheer calc(0.6s * var(--_motion)) calc(0.2s * var(--_motion));
  }
  .matched .front {
    border-color: var(--_card-good);
    outline: max(3px, 0.025em) solid var(--_card-good);
    outline-offset: calc(-1 * max(3px, 0.025em) + 1px);
    box-shadow: none;
  }
  /* A tick, so that a match does not depend on colour. */
  .matched .front::after {
    content: '';
    position: absolute;
    top: 0.03em;
    right: 0.08em;
    width: 0.08em;
    height: 0.15em;
    border: solid;
    border-width: 0 2px 2px 0;
    transform: rotate(40deg);
  }
  @keyframes cheer {
    50% {
      scale: 1.1;
    }
    to {
      rotate: 1turn;
    }
  }

  .players {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    margin-top: 4px;
    padding: 0;
    list-style: none;
    font-size: 0.9em;
  }
  .players li {
    padding: 0.2em 0.7em;
    border-radius: var(--_radius);
  }
  .players .filled {
    outline: 1px solid #0000;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  /* A printer draws the far side of a card too. */
  @media print {
    .card:not(.face-up) .front,
    .face-up .back {
      visibility: hidden;
    }
  }
  @media (forced-colors: active) {
    .back::before {
      forced-color-adjust: none;
      background: ButtonText !important;
    }
  }
`;
