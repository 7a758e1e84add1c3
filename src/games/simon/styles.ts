import { css } from 'lit';

export const styles = css`
  .console {
    --_pad-1: #17c964;
    --_pad-2: #f5333f;
    --_pad-3: #ffd21a;
    --_pad-4: #2b7fff;
    --_pad-5: #c04dff;
    --_pad-6: #ff7a1a;
    --_pad-7: #14d0d6;
    --_pad-8: #ff5fb0;
    --_shell: #14151d;
    position: relative;
    width: 99cqmin;
    height: 99cqmin;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 15%, #fff2, #0000 60%), var(--_shell);
    box-shadow:
      inset 0 0 0 0.5cqmin #ffffff1c,
      0 1.2cqmin 3cqmin #0005;
    color: #fff;
  }

  .pad {
    position: absolute;
    display: grid;
    place-items: center;
    width: 20%;
    height: 20%;
    border-radius: 50%;
    touch-action: none;
    /* The colours are the content. Marks and lightness carry it without them. */
    forced-color-adjust: none;
  }
  .console button:focus-visible {
    z-index: 1;
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 5px #000;
  }
  .segment {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: oklch(from var(--_pad) calc(l * 0.55 + 0.17) calc(c * 0.9) calc(h - 8 * l));
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 4;
    stroke-linejoin: round;
  }
  .segment:dir(rtl) {
    transform: scaleX(-1);
  }
  .glow {
    color: color-mix(in oklab, var(--_pad) 42%, #fff);
    opacity: 0;
    transition: opacity 0.1s;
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
    position: relative;
    width: 46%;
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
    grid-template: auto auto / 1fr 1fr;
    align-content: center;
    gap: 1.6cqmin;
    padding: 0 5.5cqmin 4cqmin;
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
    color: #ffcf6b;
    font:
      700 9.5cqmin / 1.4 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    text-shadow: 0 0 0.35em #ff9d0099;
    white-space: nowrap;
  }
  .display.mistake {
    animation: blink 0.4s step-end 3;
  }
  .hub button {
    min-width: 44px;
    min-height: 44px;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    box-shadow: inset 0 -3px #0004;
    font-size: min(0.9em, 4.6cqmin);
    font-weight: 700;
  }
  .hub button:not(.filled) {
    background: #3d4052;
  }
  @keyframes blink {
    50% {
      opacity: 0.25;
    }
  }

  .retro .console {
    --_shell: #05082e;
    box-shadow: inset 0 0 0 3px #fff;
  }
  .retro .segment {
    stroke-linejoin: miter;
    shape-rendering: crispEdges;
  }
  .xmas .console {
    --_pad-1: #2fd06b;
    --_pad-3: #ffd45c;
    --_pad-4: #bfe3ff;
    --_pad-5: #a6e05a;
    --_pad-6: #ff8fa0;
    --_shell: #06231a;
    box-shadow: inset 0 0 0 1cqmin #e8c15a;
  }
`;
