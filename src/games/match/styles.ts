import { css } from '../../kit.js';

export const styles = css`
  /* layout.ts sets the sizes. */
  .course {
    --_marked: calc(var(--_line-width) + 1px);
    position: relative;
    width: 100cqw;
    color: var(--_card-text);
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
  .threads:dir(rtl) {
    scale: -1 1;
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
`;
