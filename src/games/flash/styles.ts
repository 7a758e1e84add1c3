import { css } from '../../kit.js';

export const styles = css`
  .desk {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    /* Stretched, it would stop at its area's height, and hide from the frame that it needs more. */
    align-self: start;
    gap: 0.6em;
    width: min(100cqw, 36em);
    min-height: min(100cqh, 90cqw + 7em);
    font-size: clamp(1em, min(3.6cqw, 3.9cqh), 1.6em);
  }
  .lone,
  .rest {
    min-height: 80px;
  }

  .shares {
    display: flex;
    height: 0.45em;
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
  }
  .standing p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
    margin-top: 0.3em;
    font-size: 0.8em;
  }
  .standing p i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-inline-end: 0.35em;
    border: 1px solid var(--_line);
    border-radius: 50%;
  }
  .known {
    background: var(--_good-text);
  }
  .learning {
    background: color-mix(in srgb, var(--_good-text) 35%, #0000);
  }
  .fresh {
    background: var(--_tint);
  }

  .prompt .front {
    background: var(--_prompt);
    color: var(--game-card-text, var(--_on-prompt));
    animation: turn-back calc(0.2s * var(--_motion)) ease-out;
  }
  .answer .front {
    background: var(--_answer);
    color: var(--game-card-text, var(--_on-answer));
    animation: turn calc(0.2s * var(--_motion)) ease-out;
  }
  @keyframes turn {
    from {
      transform: perspective(6em) rotateY(-80deg);
    }
  }
  @keyframes turn-back {
    from {
      transform: perspective(6em) rotateY(80deg);
    }
  }
  .rest {
    display: grid;
    place-content: center;
    gap: 0.4em;
    border: var(--_line-width) dashed var(--_line);
    border-radius: var(--_radius);
  }
  /* The notice and the file buttons leave the end screen little room. */
  .dialog {
    gap: 0.45em;
  }
  /* The end screen says the same. */
  .is-won .rest,
  .is-won .buttons {
    visibility: hidden;
  }

  /* As a grid in a closed details element, it takes the card's room in WebKit. */
  .buttons {
    display: flex;
    min-height: max(44px, 3.3em);
  }
  .buttons > * {
    flex: 1;
  }
  .ratings {
    display: flex;
    gap: 0.3em;
  }
  .ratings .quiet-button {
    flex: 1 1 0;
    min-width: min-content;
    padding: 0.1em 0.2em;
    font-size: clamp(12px, 4.6cqw, 1em);
    line-height: 1.15;
    overflow-wrap: normal;
  }
  .ratings small {
    display: block;
    font-size: max(12px, 0.75em);
    font-weight: 400;
    white-space: nowrap;
  }
  .ratings .again-rating {
    box-shadow: inset 0 -3px var(--_bad);
  }
  .ratings .good-rating {
    box-shadow: inset 0 -3px var(--_good);
  }

  .files {
    order: 1;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    font-size: 0.75em;
    line-height: 1.2;
  }
  .files p {
    width: 100%;
  }
  /* Side by side in any language, unless a word would break. */
  .files button {
    flex: 1 1 0;
    min-width: min-content;
    max-width: max-content;
    min-height: 44px;
    padding-inline: 0.4em;
    overflow-wrap: break-word;
    text-decoration: underline;
  }

  @media (forced-colors: active) {
    .files button {
      border: 1px solid;
    }
  }

  [data-low] .desk {
    gap: 4px;
  }
  [data-low] :is(.lone, .rest) {
    min-height: 60px;
  }
  [data-low] .buttons {
    min-height: 44px;
  }
  @container (max-height: 12em) {
    [data-low] .standing p {
      display: none;
    }
    [data-low] .rest {
      gap: 0;
      font-size: 0.8em;
    }
  }
  [data-low] .files {
    line-height: 1.1;
  }
  [data-low][data-shape='tall'] .dialog .title {
    font-size: 1.05em;
  }
  /* A small box has no room to keep free beside the notice. */
  [data-low][data-shape='tall'] .with-notice + .status {
    min-height: 0;
  }
`;
