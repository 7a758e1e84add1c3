import { css, unsafeCSS } from 'lit';
import { colourRule, dark, light } from './colours.js';

/** With no theme, the colours follow the page's: by palette.ts, or by CSS itself under the same `@supports` as below. */
const colourStyles = unsafeCSS(
  [
    colourRule('.box', (name) => light[name]),
    colourRule('.box.dark,.auto[data-dark-page]', (name) => dark[name]),
    '@supports (color:light-dark(red, red)) and (color:oklch(from red l c calc(h + 1))){',
    colourRule('.box.auto:not([data-see-through])', (name) => `light-dark(${light[name]},${dark[name]})`),
    '}',
  ].join(''),
);

/** Tokens and themes. A public `--game-*` token wins over the theme's `--_*` value wherever it is set. */
const baseStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    margin: 0;
  }

  .box {
    --_theme-radius: 12px;
    --_edge: 1px solid var(--_line);
    /* What palette.ts finds for these colours. Setting a value that is there already restyles nothing. */
    --_on-surface: #000;
    --_on-accent: #fff;
    --_on-good: #fff;
    --_on-bad: #fff;

    --_surface: var(--game-surface, var(--_theme-surface));
    --_accent: var(--game-accent, var(--_theme-accent));
    --_good: var(--game-good, var(--_theme-good));
    --_bad: var(--game-bad, var(--_theme-bad));
    --_line: color-mix(in srgb, currentColor 16%, #0000);
    --_tint: color-mix(in srgb, currentColor 7%, #0000);
  }

  /* What palette.ts reads. Mixing a colour with itself has it written out in one known form. */
  .room {
    background-color: color-mix(in srgb-linear, var(--_surface), var(--_surface));
    border-color: color-mix(in srgb-linear, var(--_accent), var(--_accent))
      color-mix(in srgb-linear, var(--_good), var(--_good)) color-mix(in srgb-linear, var(--_bad), var(--_bad))
      color-mix(in srgb-linear, currentColor, currentColor);
    outline-color: color-mix(in srgb-linear, CanvasText, CanvasText);
  }
  .watching {
    transition: 1ms;
    transition-property: color, background-color, border-color, outline-color;
  }

  .frame {
    /* The page's inherited text styles would break the layout. Its font and colour scheme are welcome. */
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    -webkit-print-color-adjust: inherit;
    print-color-adjust: inherit;
    box-sizing: border-box;
    display: block;
    --_text: var(--game-text, var(--_on-surface));
    /* For what has to hide the board. */
    --_solid: var(--_surface);
    --_radius: var(--game-radius, calc(var(--_theme-radius) * var(--_zoom, 1)));

    position: relative;
    isolation: isolate;
    flex: 1;
    min-width: 0;
    padding: min(3.5cqw, 1em);
    border: var(--_edge);
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_surface);
    color: var(--_text);
    font-family: var(--game-font, inherit);
    font-size: calc(1em * var(--_zoom, 1));
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
    font-variant-numeric: tabular-nums;
    -webkit-tap-highlight-color: transparent;
  }
  .light .frame {
    color-scheme: light;
  }
  .dark .frame {
    color-scheme: dark;
  }
  [data-see-through] .frame {
    --_on-surface: var(--_page-text);
    --_solid: #fff;
  }
  [data-see-through][data-dark-page] .frame {
    --_solid: #1a1c28;
  }

  .filled {
    --_fill: var(--_accent);
    --_on-fill: var(--_on-accent);
    background-color: var(--_fill);
    color: var(--_on-fill);
  }
  .good {
    --_fill: var(--_good);
    --_on-fill: var(--_on-good);
  }
  .bad {
    --_fill: var(--_bad);
    --_on-fill: var(--_on-bad);
  }

  /* Where CSS can do palette.ts's work, it follows a change in the same frame, and in print. */
  @supports (color: light-dark(red, red)) and (color: oklch(from red l c calc(h + 1))) {
    .frame {
      /* Of a colour that has only another's luminance: black or white, whichever has more contrast. Never less than 4.5 to 1.
         It is parsed again for each thing that is filled, so it is kept short. On a pale colour, black is softened. */
      --_contrast: clamp(l - 90, (49.3 - l) * 9999, 100) 0 0;
      --_on-surface: lab(from color(from var(--_surface) xyz 0 y 0 / 1) var(--_contrast));
    }
    .filled {
      color: lab(from color(from var(--_fill) xyz 0 y 0 / 1) var(--_contrast));
    }
  }

  p {
    unicode-bidi: plaintext;
  }
  .title {
    font-size: 1.4em;
    font-weight: 800;
  }
  .unseen {
    position: absolute;
    inset: 0;
    contain: size layout;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .icon {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  button {
    padding: 0;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  :focus-visible:not(.frame) {
    outline: 3px solid var(--_text);
    outline-offset: 2px;
  }
  .primary {
    min-height: 44px;
    padding: 0.5em 1.4em;
    border: 1px solid #0000;
    box-shadow: inset 0 -3px #0003;
    font-weight: 700;
  }

  /* English or the plain theme would flash, and move things, while another loads. They show if that takes long. */
  .translating,
  .dressing {
    animation: appear 1s step-end;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .frame *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

export const themeStyles = [colourStyles, baseStyles];
