import { css } from 'lit';

export const frameStyles = css`
  /* The height follows from the width alone, so playtag.css can reserve it. The stage takes what the rest leaves. */
  .frame {
    display: grid;
    grid-template: 'header' auto 'figures' auto 'stage' 1fr 'below' auto 'controls' auto 'footer' auto / minmax(0, 1fr);
    min-height: calc(min(100cqw, 380px) + 14em);
  }
  @container (min-width: 36em) {
    .frame {
      grid-template:
        'header header' auto 'figures controls' auto 'stage stage' 1fr 'below below' auto 'footer footer' auto / minmax(
          0,
          1fr
        )
        auto;
    }
    .frame > .figures {
      justify-content: start;
    }
  }
  slot[name='header'] {
    display: block;
    grid-area: header;
  }
  ::slotted([slot='header']) {
    margin-block: 0 0.5em;
  }
  slot[name='footer'] {
    display: block;
    grid-area: footer;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: end;
    align-self: center;
  }
  .figures div {
    flex: 1 1 3em;
    max-width: 5.5em;
  }
  dt {
    font-size: 0.72em;
    opacity: 0.85;
  }
  dd {
    font-size: 1.2em;
    font-weight: 700;
    white-space: nowrap;
  }

  .controls {
    grid-area: controls;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 6px;
  }
  .controls button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: 44px;
    padding: 0 10px;
    border: 1px solid #0000;
    background: var(--_tint);
    font-size: 0.9em;
    font-weight: 600;
  }
  .controls button:enabled:hover {
    background: var(--_line);
  }
  .controls :disabled {
    opacity: 0.4;
    cursor: default;
  }

  .stage {
    grid-area: stage;
    display: grid;
    place-items: center;
    min-height: max(var(--_board-height, 0px), min(14em, 90cqw));
    margin-block: 10px 6px;
  }
  /* Over the stage, not in it. The grid lays the stage out at two sizes, and each would restyle the whole board. */
  .table {
    grid-area: stage;
    position: absolute;
    inset: 10px 0 6px;
    display: grid;
    place-content: center;
    container-type: size;
  }
  /* A pause gives no time to study the board. */
  .is-paused .table {
    opacity: 0.12;
  }

  .screen {
    position: relative;
    place-self: stretch;
    display: grid;
    place-items: center;
    cursor: pointer;
  }
  .dialog,
  .notice {
    display: grid;
    justify-items: center;
    gap: 0.7em;
    max-width: min(100%, 26em);
    padding: 1.1em min(1.4em, 5cqw);
  }
  .dialog {
    /* It follows the scroll, but only over a board that is taller than the window. */
    position: sticky;
    inset-block: min(1em, (var(--_board-height, 0px) - 100vh) * 99);
    min-width: min(80%, 17em);
    border: var(--_edge);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_sheen, none), var(--_surface);
    box-shadow: 0 12px 40px #0004;
    cursor: auto;
    animation: pop 0.3s;
  }
  .dialog .figures {
    justify-self: stretch;
  }
  .loading {
    animation: appear 0.9s alternate infinite;
  }

  .below {
    grid-area: below;
    display: grid;
    gap: 4px;
  }
  .status {
    display: grid;
    place-items: center;
    min-height: 1.9em;
    font-weight: 600;
  }
  .status.good {
    color: var(--_good);
  }
  .status.bad {
    color: var(--_bad);
  }
  .status p {
    font-size: 0.92em;
  }
  .status .filled {
    padding: 0.25em 0.8em;
    border-radius: var(--_radius);
    animation: pop 0.3s;
  }
  .help {
    margin-bottom: 6px;
    font-size: 0.82em;
    unicode-bidi: plaintext;
  }

  @keyframes pop {
    from {
      transform: scale(0.88);
    }
  }
`;
