import { css } from '../../kit.js';

export const styles = css`
  /* layout.ts sets the sizes. */
  .course {
    --_marked: calc(var(--_line-width) + 1px);
    position: relative;
    width: 100cqw;
    color: var(--_card-text);
  }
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
  .progress:dir(rtl),
  .threads:dir(rtl) {
    scale: -1 1;
  }
  [data-low] .progress {
    height: 4px;
    margin-bottom: 0;
  }

  .round {
    display: flex;
    height: var(--_height, 90cqh);
  }
  .lane {
    flex: 1 1 0;
    display: grid;
    grid-template-columns: repeat(var(--_columns, 1), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    align-items: center;
    column-gap: 5px;
    min-width: 0;
  }
  .card {
    height: var(--_card-height, 90%);
  }
  .threads {
    flex: none;
    width: var(--_gutter, 10%);
    height: 100%;
    overflow: visible;
    visibility: hidden;
  }
  [data-stacked] .round {
    flex-direction: column;
  }
  [data-stacked] .threads {
    display: none;
  }
  [data-threads] .threads {
    visibility: inherit;
  }
  .threads path {
    fill: none;
    stroke: var(--_good-text);
    stroke-width: 0.2em;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
    animation: appear calc(0.35s * var(--_motion));
  }

  .odd .body {
    animation: enter calc(0.3s * var(--_motion));
  }
  .even .body {
    animation: enter-again calc(0.3s * var(--_motion));
  }
  @keyframes enter {
    from {
      scale: 0.9;
      opacity: 0;
    }
  }
  @keyframes enter-again {
    from {
      scale: 0.9;
      opacity: 0;
    }
  }

  .card .front {
    box-shadow: var(--_shadow, 0 2px 0 #0002);
  }
  .prompt .front {
    background: var(--_prompt);
    color: var(--game-card-text, var(--_on-prompt));
  }
  .answer .front {
    background: var(--_answer);
    color: var(--game-card-text, var(--_on-answer));
  }
  @media (hover: hover) {
    .lane .card:not([aria-disabled]):hover .body {
      translate: 0 -2px;
    }
  }

  /* Each mark has a sign or a kind of line, so that none depends on colour. */
  :is(.wrong, .hint, .matched) .front {
    color: inherit;
  }
  .missed .front {
    border: var(--_marked) solid var(--_card-bad);
  }
  .wrong .front {
    background: color-mix(in srgb, var(--_card-bad) 14%, var(--_card-face));
    animation: shake calc(0.35s * var(--_motion));
  }
  .hint .front {
    border: max(3px, var(--_marked)) dashed var(--_card-good);
    background: color-mix(in srgb, var(--_card-good) 14%, var(--_card-face));
  }
  .card.chosen .front {
    border-color: #0000;
    outline: 3px solid #0000;
    background: var(--_chosen);
    color: var(--_on-chosen);
    scale: 1.03;
  }
  .matched {
    cursor: default;
  }
  .card.matched .front {
    border: var(--_marked) solid var(--_card-good);
    background: color-mix(in srgb, var(--_card-good) 16%, var(--_card-face));
    box-shadow: none;
    animation: snap calc(0.4s * var(--_motion));
  }
  .matched .face {
    opacity: 0.82;
  }
  .matched .front::after {
    content: '';
    position: absolute;
    top: 0.3em;
    font-size: max(12px, 0.2em);
    inset-inline-end: 0.6em;
    width: 0.4em;
    height: 0.75em;
    border-right: 2px solid;
    border-bottom: 2px solid;
    transform: rotate(40deg);
  }
  @keyframes snap {
    35% {
      transform: scale(1.07);
    }
  }
  @keyframes shake {
    20%,
    60% {
      transform: translateX(-5px);
    }
    40%,
    80% {
      transform: translateX(5px);
    }
  }
  .status .bad {
    font-size: 0.85em;
  }
  .status::before {
    padding: 0.25em 0.8em;
    font-weight: 600;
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
