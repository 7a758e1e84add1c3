import { css, unsafeCSS } from 'lit';
import { onDark, onLight, SURFACES } from './colours.js';
import { declareTokens, properties } from './declare-tokens.js';
import { tokenRule } from './themes/definition.js';
import { dark, light } from './themes/plain.js';
import { colourTokens, frameTokens } from './tokens.js';

const usualOnLight = { ...onLight, surface: SURFACES.light };
const followingThePage = Object.entries({ ...onDark, surface: SURFACES.dark }).map(([name, colour]) => [
  name,
  `light-dark(${usualOnLight[name as keyof typeof onLight]},${colour})`,
]);

/** With no theme or surface, the colours follow the page's: by palette.ts, or by CSS itself under the same `@supports` as below. */
const colourStyles = unsafeCSS(
  [
    `.box{${properties('usual', usualOnLight)}}`,
    `.box[data-dark]{${properties('usual', onDark)}}`,
    `.box[data-dark-page]{--_usual-surface:${SURFACES.dark}}`,
    '@supports (color:light-dark(red, red)) and (color:oklch(from red l c calc(h + 1))){',
    `.auto:not([data-branded]).box{${properties('usual', Object.fromEntries(followingThePage))}}}`,
    tokenRule('light', light),
    tokenRule('dark', dark),
  ].join(''),
);

const baseStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    margin: 0;
  }

  /* followers.ts overrides these where the page's tokens call for it. Setting a value that is there already restyles nothing. */
  .box {
    --_on-surface: #000;
    --_on-accent: #fff;
    --_on-good: #fff;
    --_on-bad: #fff;
    --_on-chosen: #fff;
    --_good-text: var(--_good);
    --_bad-text: var(--_bad);
    --_card-good: var(--_good);
    --_card-bad: var(--_bad);
    /* The accent, where it must not pass for right or wrong. */
    --_mark: var(--_accent);
    /* The edge of a fill that would vanish into the surface. */
    --_rim: #0000;
    --_usual-tint: color-mix(in srgb, currentColor 7%, #0000);

    /* For what has to hide the board. */
    --_solid: var(--_surface);
    --_shade: var(--_usual-shade);
    --_paper: var(--_card-face);
  }
  .box[data-see-through] {
    --_solid: #fff;
  }
  .box[data-see-through][data-dark-page] {
    --_solid: #1a1c28;
  }

  /* What palette.ts reads. Mixing a colour with itself has it written out in one known form. */
  .room {
    --_inherited-text: currentColor;
    --_canvas-text: CanvasText;
    forced-color-adjust: none;
    animation: appear 1ms;
  }
  .room i {
    background-color: color-mix(in srgb-linear, var(--_swatch), var(--_swatch));
    color: color-mix(in oklab, var(--_swatch), var(--_swatch));
  }
  .watching i {
    transition: background-color 1ms;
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
    --_edge: var(--_line-width) solid var(--_line);

    position: relative;
    isolation: isolate;
    flex: 1;
    min-width: 0;
    padding: min(3.5cqw, 1em);
    border: var(--_edge);
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_surface);
    color: var(--_text);
    font-family: var(--_font);
    font-size: calc(1em * var(--_zoom, 1));
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
    font-variant-numeric: tabular-nums;
    -webkit-tap-highlight-color: transparent;
  }
  [data-see-through] .frame {
    --_on-surface: var(--_page-text);
  }

  .filled {
    --_fill: var(--_accent);
    --_on-fill: var(--_on-accent);
    background-color: var(--_fill);
    color: var(--_accent-text, var(--_on-fill));
  }
  .good,
  .bad {
    --_accent-text: initial;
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
      color: var(--_accent-text, lab(from color(from var(--_fill) xyz 0 y 0 / 1) var(--_contrast)));
    }
  }

  p {
    unicode-bidi: plaintext;
  }
  .title {
    font-family: var(--_font-display);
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
    border-radius: var(--_button-radius);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  :focus-visible:not(.frame) {
    outline: 3px solid var(--_focus);
    outline-offset: 2px;
  }
  .primary {
    min-height: 44px;
    padding: 0.5em 1.4em;
    border: var(--_line-width) solid var(--_rim);
    box-shadow: var(--_shadow, inset 0 -3px #0003);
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

export const themeStyles = [
  colourStyles,
  declareTokens('.box', colourTokens),
  declareTokens('.frame', frameTokens),
  baseStyles,
];
