import { css } from '../../kit.js';

export const styles = css`
  .desk {
    display: grid;
    grid-template: auto minmax(110px, 1fr) auto / minmax(0, 1fr);
    gap: 0.6em;
    width: min(100cqw, 36em);
    min-height: min(100cqh, 90cqw + 7em);
    font-size: clamp(1em, min(3.6cqw, 3.9cqh), 1.6em);
  }
  [data-low] .desk {
    gap: 4px;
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
  /* The end screen says the same. */
  .is-won .rest,
  .is-won .buttons {
    visibility: hidden;
  }

  .buttons {
    display: grid;
    min-height: max(44px, 3.3em);
  }
  .ratings {
    display: flex;
    gap: 0.3em;
  }
  .ratings .quiet-button {
    flex: 1 1 0;
    min-width: min-content;
    padding: 0.1em 0.2em;
    font-size: min(1em, 4.6cqw);
    line-height: 1.15;
    overflow-wrap: normal;
  }
  .ratings small {
    display: block;
    font-size: max(12px, 0.75em);
    font-weight: 400;
  }
  .ratings .again-rating {
    box-shadow: inset 0 -3px var(--_bad);
  }
  .ratings .good-rating {
    box-shadow: inset 0 -3px var(--_good);
  }

  .files {
    order: 1;
    font-size: 0.82em;
  }
  .files button {
    min-height: 44px;
    padding-inline: 0.6em;
    text-decoration: underline;
  }
`;
