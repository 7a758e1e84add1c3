import { css } from '../../kit.js';

export const styles = css`
  .sheet {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    /* Stretched, it would stop at its area's height, and hide from the frame that it needs more. */
    align-self: start;
    gap: 0.4em;
    width: min(100cqw, 34em);
    /* On a phone, the question then fits above the keyboard. */
    min-height: min(100cqh, 42cqw + 12em, 28em);
    font-size: clamp(1em, min(3.6cqw, 3.9cqh), 1.6em);
  }
  .question {
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    scroll-margin: 0.4em;
  }
  .lone {
    min-height: 64px;
  }
  .prompt .front {
    background: var(--_prompt);
    color: var(--game-card-text, var(--_on-prompt));
  }

  .feedback {
    display: grid;
    place-items: center;
    height: 3.6em;
    overflow: auto;
    line-height: 1.2;
  }
  .last {
    color: var(--_good-text);
    font-weight: 600;
  }
  .last::before {
    content: '✓ ';
  }
  .correction {
    font-size: 1.25em;
    letter-spacing: 0.04em;
    white-space: pre-wrap;
  }
  .typed {
    font-size: 0.8em;
  }
  .correction .answer {
    font-weight: 700;
  }
  del {
    color: var(--_bad-text);
    text-decoration-thickness: 1px;
  }
  del:empty::before {
    content: '‸';
  }
  ins {
    color: var(--_good-text);
    text-decoration-thickness: 0.14em;
    text-underline-offset: 0.14em;
  }

  .entry,
  .letters,
  .helps {
    display: flex;
    justify-content: center;
    gap: 0.3em;
  }
  .entry {
    /* Room for the focus ring. */
    padding-inline: 2px;
    gap: 0.5em;
  }
  .entry input {
    flex: 1;
    width: 0;
    min-height: 44px;
    padding: 0.3em 0.6em;
    border: var(--_line-width) solid var(--_text);
    border-radius: var(--_button-radius);
    background: var(--_card-face);
    color: var(--_card-text);
    font: inherit;
    /* iOS zooms in on a field under 16px. */
    font-size: max(1.2em, 16px);
    scroll-margin-top: 12em;
  }
  .entry ::placeholder {
    color: inherit;
    font-size: 0.8em;
    opacity: 0.7;
  }
  .entry .primary {
    max-width: 50%;
    padding-inline: 0.6em;
  }
  .letters {
    flex-wrap: wrap;
    gap: 2px;
  }
  .letters .quiet-button {
    min-width: max(44px, 2.2em);
    padding-inline: 0;
  }
  .helps .quiet-button {
    font-size: 0.85em;
  }
  .helps [aria-disabled] {
    opacity: 0.4;
  }
  [data-low] .sheet {
    gap: 2px;
  }
  [data-low] .lone {
    min-height: 44px;
  }
  [data-low] .feedback {
    height: 3.3em;
    font-size: 0.8em;
  }
`;
