import { css } from 'lit';

export const styles = css`
  .board {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1cqh;
    width: 100cqw;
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
  }
  .goal b {
    font-size: 1.5em;
  }
  .clock {
    font-size: min(20cqh, 19cqw);
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }
  .clock.good {
    color: var(--_good);
  }
  .clock.bad {
    color: var(--_bad);
  }

  .well {
    position: relative;
    flex: 1;
    width: min(100%, 140cqh);
    margin-top: 1cqh;
    border-radius: calc(var(--_radius) * 3);
    background: linear-gradient(#0000 40%, color-mix(in oklab, var(--_accent) 55%, #000) 0);
    box-shadow: 0 10px 16px -10px #0008;
  }
  .pad {
    position: absolute;
    inset: 0 0 12px;
    width: 100%;
    height: calc(100% - 12px);
    border: 2px solid #0000;
    border-radius: inherit;
    background-image: radial-gradient(at 50% -20%, #fff3, #0000 70%);
    background-origin: border-box;
    font-size: min(1.7em, 13cqh);
    font-weight: 800;
    touch-action: none;
    -webkit-touch-callout: none;
    transition: transform 0.06s;
  }
  .sunk {
    transform: translateY(10px);
  }
  .is-playing :is(.waiting, .resting) {
    --_fill: #454a5e;
  }
  .pad.signal {
    --_fill: #7dffa8;
    font-size: 22cqh;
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
    gap: var(--game-gap, 5px);
    margin-top: 6px;
    padding: 0;
    list-style: none;
  }
  .result {
    display: grid;
    place-content: center;
    justify-items: center;
    width: clamp(4.05em, 15cqw, 5.6em);
    height: 3.5em;
    border: 2px dashed var(--_line);
    border-radius: calc(var(--_radius) * 0.8);
    font-size: clamp(0.72em, 2.4cqw, 0.85em);
    font-weight: 700;
    white-space: nowrap;
  }
  .result.filled {
    border: 1px solid #0000;
    animation: pop 0.3s;
  }

  .retro .result {
    letter-spacing: -0.06em;
  }
  .retro .well .pad {
    border: 3px solid #fff;
    background-image: none;
  }
  .xmas .well .pad {
    border: 4px dashed #fff;
  }
`;
