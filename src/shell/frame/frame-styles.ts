import { css } from 'lit';

export const frameStyles = css`
  /* The height where the page gives none. playtag.css reserves the same. */
  .room::before {
    content: '';
    display: block;
    height: min(100cqw + 14em, max(380px + 14em, 50cqw), max(100svh - 16px, 16em));
  }
  .frame {
    /* What fitter.ts most often sets. Setting a value that is there already restyles nothing. */
    --_zoom: 1;
    --_nudge: 0px;
    display: flex;
    flex-direction: column;
  }
  :host(:fullscreen) .frame {
    border-radius: 0;
  }
  :host(:fullscreen) .box {
    background: var(--_solid);
  }
  /* The stage takes what the rest leaves. */
  .play {
    --_stage-margin: 0.5em;
    position: relative;
    flex: 1 1 auto;
    display: grid;
    grid-template: 'figures' auto 'stage' minmax(8em, 1fr) 'below' minmax(0, auto) 'controls' auto / minmax(0, 1fr);
    min-height: 0;
  }
  slot[name='header'],
  slot[name='footer'] {
    display: block;
  }
  .phase-slot slot {
    display: flow-root;
  }
  ::slotted([slot='header']) {
    margin-block: 0 0.5em;
  }
  [data-scrolls] {
    overflow: hidden auto;
  }

  .play > .figures {
    grid-area: figures;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: end;
    align-self: center;
  }
  .figures div {
    flex: 1 1 0;
    min-width: min-content;
    max-width: 6em;
    padding-inline: 0.1em;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  dt {
    font-size: 0.75em;
  }
  dd {
    font-family: var(--_font-display);
    font-size: 1.2em;
    font-weight: 700;
    white-space: nowrap;
  }
  [data-room] {
    position: relative;
  }
  [data-room]::before {
    content: attr(data-room);
    visibility: hidden;
  }
  [data-room] > * {
    position: absolute;
    inset: 0;
    contain: size layout;
    padding: inherit;
  }

  .controls {
    grid-area: controls;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0.3em;
  }
  .controls button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: calc(44px * var(--_zoom, 1));
    min-height: calc(44px * var(--_zoom, 1));
    padding: 0 0.6em;
    border: var(--_edge);
    font-size: 0.9em;
    font-weight: 600;
  }
  .controls button:not(.filled) {
    background: var(--_tint);
  }
  .controls button:not(.filled):enabled:hover {
    border-color: currentColor;
  }
  .controls :disabled {
    opacity: 0.4;
    cursor: default;
  }

  .stage {
    grid-area: stage;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    margin-block: var(--_stage-margin);
  }
  /* What the board needs. It makes the frame grow, unless the page has given that a height. */
  .stage::before {
    content: '';
    height: max(var(--_least-height, 0px), min(12em, 90cqw));
    max-height: 100%;
  }
  .stage::before,
  .stage > * {
    grid-area: 1 / 1;
  }
  /* Over the stage, not in it. The grid lays the stage out at two sizes, and each would restyle the whole board. */
  .board-area {
    grid-area: stage;
    position: absolute;
    /* Not inset: in print and in columns, Chrome measures that from the wrong row. */
    width: 100%;
    --_stage-height: calc(100% - 2 * var(--_stage-margin));
    height: var(--_stage-height);
    display: grid;
    place-content: center;
    margin-block: var(--_stage-margin);
    container-type: size;
  }
  /* Laying out a board at a size that it will not keep is a large part of the wait for the first card. */
  [data-fitting] .board-area:not([style]) {
    display: none;
  }
  .board-area[data-scrolls] {
    align-content: start;
    padding: 5px;
  }
  /* A pause gives no time to study the board. */
  .is-paused .board-area {
    opacity: 0.12;
    filter: blur(0.5em);
  }

  .screen {
    position: relative;
    place-self: stretch;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    border-radius: var(--_radius);
    background: var(--_backdrop);
  }
  .screen:not(.held) {
    cursor: pointer;
  }
  .dialog,
  .notice {
    display: grid;
    justify-items: center;
    gap: 0.7em;
    max-width: min(100%, 26em);
    max-height: 100%;
    padding: 1.1em min(1.4em, 5cqw);
    overflow-y: auto;
  }
  .dialog {
    /* It follows the scroll, but only over a board that is taller than the window. */
    position: sticky;
    inset-block: min(1em, (var(--_least-height, 0px) - 100vh) * 99);
    min-width: min(80%, 17em);
    border: var(--_edge);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_solid);
    box-shadow: var(--_shadow, 0 12px 40px #0004);
    cursor: auto;
    animation: pop calc(0.3s * var(--_motion));
  }
  .dialog .figures {
    justify-self: stretch;
  }
  .notice p {
    white-space: pre-line;
  }
  .loading {
    animation: appear calc(0.9s * var(--_motion)) alternate infinite;
  }

  .below {
    grid-area: below;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  .status {
    display: grid;
    place-items: center;
    min-height: 2.2em;
    font-weight: 600;
  }
  /* Keeps room for the longest text, so that the board stays as it is. */
  .status::before {
    content: attr(data-longest);
    visibility: hidden;
  }
  .status::before,
  .status p {
    grid-area: 1 / 1;
  }
  .status.good {
    color: var(--_good-text);
  }
  .status.bad {
    color: var(--_bad-text);
  }
  .status p {
    font-size: 0.92em;
  }
  .status::before,
  .status .quiet {
    font-size: 0.85em;
    font-weight: 500;
  }
  .status .filled {
    padding: 0.25em 0.8em;
    border-radius: var(--_radius);
    animation: pop calc(0.3s * var(--_motion));
  }
  .status .again {
    animation-name: pop-again;
  }
  .help {
    margin-block: 0.2em 0.4em;
    font-size: 0.82em;
    unicode-bidi: plaintext;
  }

  @keyframes pop {
    from {
      transform: scale(0.88);
    }
  }
  @keyframes pop-again {
    from {
      transform: scale(0.88);
    }
  }
`;
