import { css } from 'lit';

/** Tokens and themes. A public `--game-*` token wins over the theme's `--_*` value wherever it is set. */
export const themeStyles = css`
  :host {
    display: block;
    container-type: inline-size;
    /* A container has no width of its own in a flex row or a dialog. */
    contain-intrinsic-inline-size: 40em;
    max-width: 100%;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    margin: 0;
  }

  .frame {
    /* The page's inherited text styles would break the layout. Its font and colour scheme are welcome. */
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    box-sizing: border-box;
    display: block;
    --_theme-surface: light-dark(#faf8f4, #1a1c28);
    --_theme-accent: light-dark(#4f46d6, #6558f0);
    --_theme-good: light-dark(#12743a, #5ee092);
    --_theme-bad: light-dark(#c2212f, #ff737d);
    --_theme-radius: 12px;
    --_paper: light-dark(#fff, #30344a);

    --_surface: var(--game-surface, var(--_theme-surface));
    /* In a relative colour: near black or white, whichever has more contrast. Never less than 4.5 to 1. */
    --_ink: clamp(g * g * b * 0.012, (0.18 - r * 0.2126 - g * 0.7152 - b * 0.0722) * 9999, 1);
    --_contrast: srgb-linear var(--_ink) var(--_ink) var(--_ink) / 1;
    --_text: var(--game-text, color(from var(--_surface) var(--_contrast)));
    --_accent: var(--game-accent, var(--_theme-accent));
    --_good: var(--game-good, var(--_theme-good));
    --_bad: var(--game-bad, var(--_theme-bad));
    --_radius: var(--game-radius, var(--_theme-radius));
    --_line: color-mix(in srgb, currentColor 16%, #0000);
    --_tint: color-mix(in srgb, currentColor 7%, #0000);
    --_edge: 1px solid var(--_line);

    position: relative;
    isolation: isolate;
    padding: min(3.5cqw, 16px);
    border: var(--_edge);
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_surface);
    color: var(--_text);
    font-family: var(--game-font, inherit);
    font-size: 1em;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
    font-variant-numeric: tabular-nums;
    -webkit-tap-highlight-color: transparent;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }
  .retro {
    color-scheme: dark;
    --_theme-surface: #14208c;
    --_theme-accent: #ffd23f;
    --_theme-radius: 0px;
    --_paper: #0a1050;
    --_edge: 3px solid;
    font-family: var(--game-font, ui-monospace, Menlo, Consolas, monospace);
  }
  .xmas {
    color-scheme: dark;
    --_theme-surface: #0d3d2a;
    --_theme-accent: #cf1f33;
    --_theme-good: #8ee8a6;
    --_theme-bad: #ff9a9a;
    --_paper: #fffaf0;
    --_edge: 2px solid #2a8a56;
  }

  .filled {
    --_fill: var(--_accent);
    background-color: var(--_fill);
    color: color(from var(--_fill) var(--_contrast));
  }
  .good {
    --_fill: var(--_good);
  }
  .bad {
    --_fill: var(--_bad);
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

  /* English would flash, and move things, while a language loads. It shows if that takes long. */
  .translating {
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
