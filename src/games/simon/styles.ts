import { css, declareTokens } from '../../kit.js';
import { tokens } from './tokens.js';

export const styles = css`
  ${declareTokens('.console', tokens)}
  .console {
    /* Any smaller, and its buttons would touch. */
    --_side: max(99cqmin, 180px);
    position: relative;
    width: var(--_side);
    height: var(--_side);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 15%, #fff2, #0000 60%), var(--_console);
    box-shadow: var(--_shadow, inset 0 0 0 0.5cqmin #ffffff1c, 0 1.2cqmin 3cqmin #0005);
    color: #fff;
  }

  .pad {
    position: absolute;
    top: calc(50% + var(--_y));
    left: calc(50% + var(--_x));
    display: grid;
    place-content: center;
    place-items: center;
    width: max(20%, 44px);
    height: max(20%, 44px);
    border-radius: 50%;
    translate: -50% -50%;
    /* The colours are the content. Marks and lightness carry it without them. */
    forced-color-adjust: none;
  }
  .pad:dir(rtl) {
    left: calc(50% - var(--_x));
  }
  /* At any other time, a swipe that starts on a pad scrolls the page. */
  .is-playing .pad {
    touch-action: none;
  }
  .console button:focus-visible {
    z-index: 1;
    outline: 3px solid var(--game-focus, #fff);
    outline-offset: 0;
    box-shadow: 0 0 0 5px #000;
  }
  .segment {
    grid-area: 1 / 1;
    width: calc(var(--_side) * 0.2);
    height: calc(var(--_side) * 0.2);
    overflow: visible;
    color: color-mix(in oklab, var(--_pad) 78%, #000);
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 4;
    stroke-linejoin: round;
  }
  @supports (color: oklch(from red l c calc(h + 1))) {
    .segment {
      color: oklch(from var(--_pad) calc(l * 0.55 + 0.17) calc(c * 0.9) calc(h - 8 * l));
    }
  }
  .segment:dir(rtl) {
    transform: scaleX(-1);
  }
  .glow {
    color: color-mix(in oklab, var(--_pad) 42%, #fff);
    opacity: 0;
    /* Any longer, and a pad that repeats would seem to light once. */
    transition: opacity calc(0.1s * min(1, var(--_motion)));
  }
  /* WebKit draws no filter on a shape inside an SVG. */
  .lit .segment {
    filter: drop-shadow(0 0 1cqmin var(--_pad)) drop-shadow(0 0 2cqmin var(--_pad));
  }
  .lit .glow {
    opacity: 1;
    transition: none;
  }
  .mark {
    grid-area: 1 / 1;
    position: relative;
    width: calc(var(--_side) * 0.092);
    fill: #fff;
  }
  .lit .mark {
    fill: #14151d;
    transform: scale(1.3);
  }

  .hub {
    position: absolute;
    inset: 25%;
    display: grid;
    grid-template: auto auto / repeat(2, minmax(max(44px, 18.7cqmin), max-content));
    place-content: center;
    gap: 1.4cqmin;
    padding-bottom: 4cqmin;
    border-radius: 50%;
    background: linear-gradient(#ffffff1c, #ffffff06);
    box-shadow: inset 0 1px #fff3;
  }
  .display {
    grid-column: span 2;
    justify-self: center;
    min-width: 28cqmin;
    border-radius: calc(var(--_radius) * 0.7);
    background: #06070b;
    color: var(--_readout);
    font: 700 9.5cqmin / 1.4 var(--_font-display, ui-monospace, Menlo, Consolas, monospace);
    text-shadow: 0 0 0.35em color-mix(in srgb, currentColor 50%, #0000);
    white-space: nowrap;
  }
  .display.mistake {
    animation: blink calc(0.4s * var(--_motion)) step-end 3;
  }
  .hub button {
    min-width: 44px;
    min-height: max(44px, 12cqmin);
    border: var(--_edge);
    box-shadow: var(--_shadow, inset 0 -3px #0004);
    font-size: max(12px, 3.9cqmin);
    overflow-wrap: normal;
    font-weight: 700;
  }
  .hub button:not(.filled) {
    background: color-mix(in srgb, var(--_console) 25%, #464a5e);
  }
  @keyframes blink {
    50% {
      opacity: 0.25;
    }
  }
`;
