import { css } from 'lit';

/** For the `styles` of a game that shows `progressBar` or `reviewScreen`. */
export const studyStyles = css`
  .progress {
    display: grid;
    height: 0.45em;
    margin-bottom: 0.3em;
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_tint);
    color: var(--_text);
  }
  .progress i {
    grid-area: 1 / 1;
    margin: -1px;
    background: var(--_good-text);
    transform-origin: left;
    transition: scale calc(0.4s * var(--_motion));
  }
  .progress .asked {
    opacity: 0.25;
  }
  .progress:dir(rtl) {
    scale: -1 1;
  }
  [data-low] .progress {
    height: 4px;
    margin-bottom: 0;
  }

  /* A long review scrolls, and does not make the game taller. */
  .is-won .screen {
    contain: size;
  }
  .is-won .board-area {
    opacity: 0.12;
  }
  .is-won .dialog {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.45em;
    width: min(100%, 24em);
    padding: 0.7em min(1.2em, 4cqw);
  }
  .dialog > :not(.review) {
    flex: none;
  }
  .dialog .figures {
    align-self: stretch;
  }
  /* The shade at its foot says that there is more. The list's end scrolls up over it. */
  .review {
    align-self: stretch;
    min-height: 3.4em;
    padding: 0 0.5em 0.3em;
    overflow-y: auto;
    border: var(--_edge);
    border-radius: var(--_radius);
    background:
      linear-gradient(#0000, var(--_solid) 40%) bottom / 100% 3em no-repeat local,
      linear-gradient(#0000, #8888) bottom / 100% 1.4em no-repeat;
  }
  .review > p {
    position: sticky;
    top: 0;
    padding-block: 0.5em 0.3em;
    background: var(--_solid);
    font-size: 0.8em;
    font-weight: 700;
  }
  .review b {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--_tint);
  }
  /* A side that is too long for half a row takes more, or a row of its own. */
  .review dl > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.8em;
    padding-block: 0.3em;
  }
  .review div + div {
    border-top: 1px solid var(--_line);
  }
  .dialog .review :is(dt, dd) {
    font-family: inherit;
    flex: 1 1 0;
    max-width: 100%;
    font-size: min(0.95em, 4.6cqw);
    text-align: start;
    white-space: normal;
    overflow-wrap: break-word;
  }
  .dialog .review dt {
    text-align: end;
  }
`;
