import { css, declareTokens } from '../../kit.js';
import { tokens } from './tokens.js';

export const styles = css`
  ${declareTokens('.well', tokens)}
  .board {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1cqh;
    width: min(100cqw, 150cqh + 6em);
    height: 100cqh;
  }
  /* The end screen would cut the clock in half. The last time is in its result box. */
  :is(.is-won, .is-lost) .board {
    opacity: 0.12;
  }
  .goal {
    padding: 0.1em 0.9em;
    border-radius: calc(var(--_radius) * 2);
    background: var(--_tint);
    font-size: clamp(12px, 7cqh, 1em + 1cqh);
  }
  .goal b,
  .clock {
    font-family: var(--_font-display);
  }
  .goal b {
    font-size: 1.5em;
  }
  .caption {
    height: 1.25em;
    font-size: clamp(12px, 5cqh, 1.2em);
    font-weight: 600;
    white-space: nowrap;
  }
  .clock {
    --_size: min(18cqh, 19cqw);
    display: grid;
    place-content: center;
    height: var(--_size);
    font-size: var(--_size);
    font-weight: 800;
    line-height: 1;
    white-space: nowrap;
  }
  .clock.worded {
    font-size: max(12px, var(--_size) * 0.42);
    white-space: normal;
  }
  .clock.good {
    color: var(--_good-text);
  }
  .clock.bad {
    color: var(--_bad-text);
  }

  .well {
    position: relative;
    flex: 1;
    width: 100%;
    min-height: 56px;
    margin-top: 1cqh;
    border-radius: calc(var(--_radius) * 3);
    background: linear-gradient(#0000 40%, color-mix(in oklab, var(--_accent) 55%, #000) 0);
    box-shadow: var(--_shadow, 0 10px 16px -10px #0008);
  }
  .pad {
    position: absolute;
    inset: 0 0 12px;
    width: 100%;
    height: calc(100% - 12px);
    border: 2px solid var(--_rim);
    border-radius: inherit;
    background-image: radial-gradient(at 50% -20%, #fff3, #0000 70%);
    background-origin: border-box;
    font-size: max(1em, min(9cqh, 12cqw));
    font-weight: 800;
    -webkit-touch-callout: none;
    transition: transform calc(0.06s * var(--_motion));
  }
  /* Between holds, a swipe that starts on the pad scrolls the page. */
  .is-playing .pad:not(.idle) {
    touch-action: none;
  }
  .sunk {
    transform: translateY(10px);
  }
  .is-playing :is(.waiting, .resting) {
    --_fill: var(--_waiting);
    --_on-fill: #fff;
    --_accent-text: initial;
  }
  .pad.signal {
    --_fill: var(--_signal);
    --_on-fill: #000;
    --_accent-text: initial;
    font-size: min(22cqh, 20cqw);
  }

  .pulse {
    position: absolute;
    inset: 0;
    z-index: 1;
    border: 10px solid var(--_text);
    border-radius: inherit;
    background: #fff5;
    opacity: 0;
    pointer-events: none;
  }
  /* The pulse is the game when it is muted, so it stays under reduced motion. It fades, and does not move. */
  .frame .pulse {
    animation: pulse 0.3s ease-out !important;
  }
  @keyframes pulse {
    from {
      opacity: 1;
    }
  }

  .results {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_gap, 5px);
    margin-top: 6px;
    padding: 0;
    list-style: none;
  }
  .result {
    display: grid;
    place-content: center;
    justify-items: center;
    flex: 1 0 4em;
    max-width: 5.6em;
    height: 3.5em;
    border: 2px dashed var(--_line);
    border-radius: calc(var(--_radius) * 0.8);
    font-size: clamp(0.75em, 2.4cqw, 0.85em);
    font-weight: 700;
    white-space: nowrap;
  }
  .fault {
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: normal;
  }
  [data-shape='wide'] .result {
    flex: 0 0 4.2em;
    font-size: 0.75em;
  }
  [data-shape='wide'] .results {
    gap: var(--_gap, 3px);
  }
  [data-low] .results {
    gap: var(--_gap, 3px);
    margin-top: 2px;
  }
  [data-low][data-shape='tall'] .result {
    flex: none;
    min-width: 5.3em;
    max-width: none;
    grid-auto-flow: column;
    align-items: center;
    height: 2.3em;
    font-size: 0.75em;
  }
  .result.filled {
    border: 1px solid #0000;
    animation: pop calc(0.3s * var(--_motion));
  }
`;
