import { css } from 'lit';

/** Where the bar goes in each shape of box. fitter.ts picks the shape. */
export const shapeStyles = css`
  @container (min-width: 21.25em) {
    :where(:not([data-crowded])) > .play {
      grid-template:
        'figures controls' minmax(2.9em, auto) 'stage stage' minmax(8em, 1fr) 'below below' minmax(0, auto)
        / minmax(0, 1fr) fit-content(66%);
    }
    :where(:not([data-crowded])) > .play > .figures {
      justify-content: start;
      margin-inline-end: 0.2em;
    }
  }
  @container (max-width: 28em) {
    .play > .figures dd {
      font-size: 1.05em;
    }
  }

  [data-shape='wide'] .play {
    --_stage-margin: 0px;
    grid-template:
      '. stage' minmax(0, 1fr) 'figures stage' auto 'below stage' minmax(0, auto)
      'controls stage' auto '. stage' minmax(0, 1fr) / clamp(13em, 31%, 15.5em) minmax(0, 1fr);
    column-gap: 1em;
  }
  /* The bar moves up to a board that does not take the whole width. */
  [data-shape='wide'] .play > :is(.figures, .below, .controls) {
    z-index: 1;
    translate: var(--_nudge, 0);
  }
  [data-shape='wide'] .play > .figures {
    justify-content: center;
    gap: 0.4em 0;
    margin-bottom: 0.8em;
  }
  [data-shape='wide']:not([data-low]) .play > .figures div {
    flex-basis: 34%;
  }
  [data-shape='wide']:not([data-low]) .play > .figures dd {
    font-size: 1.8em;
  }
  [data-shape='wide']:not([data-low]) .below {
    gap: 0.3em;
  }
  [data-shape='wide'] .status {
    min-height: 2.9em;
  }
  /* With room for two sides, the board is in the middle. */
  @container (min-width: 44em) {
    [data-shape='wide'] .play {
      --_flank: clamp(9.5em, 21%, 14em);
      grid-template:
        '. stage below' minmax(0, 1fr)
        'figures stage below' auto 'controls stage below' auto '. stage below' minmax(0, 1fr) / var(--_flank) minmax(
          0,
          1fr
        )
        var(--_flank);
    }
    [data-shape='wide'] .play > .below {
      align-self: center;
      max-height: 100%;
      translate: calc(-1 * var(--_nudge, 0px));
    }
  }

  .frame[data-low] {
    padding: 5px;
  }
  [data-low][data-shape='tall'] .play {
    --_stage-margin: 2px;
    grid-template:
      'figures controls' auto 'stage controls' minmax(8em, 1fr) 'below controls' minmax(0, auto) / minmax(0, 1fr)
      auto;
    column-gap: 4px;
  }
  [data-low][data-shape='tall'] .controls {
    flex-flow: column;
    gap: 4px;
  }
  [data-low] .controls span {
    display: none;
  }
  [data-low][data-shape='tall'] .play > .figures {
    justify-content: center;
  }
  [data-shape='wide'] .play > .figures div {
    flex-basis: 2.7em;
  }
  [data-low][data-shape='tall'] .play > .figures div {
    flex-basis: auto;
  }
  [data-low][data-shape='tall'] .status {
    min-height: 1.7em;
    line-height: 1.1;
  }
  [data-low][data-shape='tall'] .status :is(p, .quiet),
  [data-low][data-shape='tall'] .status::before {
    padding-block: 0;
    font-size: 0.75em;
  }
  [data-low][data-shape='tall'] .status .filled {
    padding: 0.4em 0.6em;
  }
  [data-low] :is(.dialog, .notice) {
    gap: 0.35em;
    padding: 0.6em;
    font-size: 0.9em;
  }
  [data-low] .stage::before {
    height: var(--_least-height, 0);
  }
  /* The score is in the bar too. */
  [data-low] .dialog .figures div:only-child {
    display: none;
  }
  [data-low] .dialog dt {
    font-size: 0.84em;
  }
  /* Its button brings it up, over the board. */
  [data-low] .help {
    display: none;
  }
  [data-low] .help.open {
    position: absolute;
    bottom: 0;
    inset-inline: 0 3.8em;
    z-index: 2;
    display: block;
    padding: 0.8em;
    border: var(--_edge);
    border-radius: var(--_radius);
    background: var(--_solid);
    box-shadow: var(--_shadow, 0 4px 20px #0004);
  }
  [data-low][data-shape='wide'] .help.open {
    inset-inline: 0;
  }

  /* Nothing is fitted for paper, so what was made for the screen's size is undone. */
  @media print {
    .frame {
      --_zoom: 1 !important;
      --_nudge: 0px !important;
    }
    .board-area {
      height: var(--_stage-height) !important;
    }
  }
`;
