import { css } from 'lit';
import { fieldStyles } from '../theme/field-styles.js';

/** For what the report draws inside its game. */
export const insertStyles = css`
  ${fieldStyles}
  .report-notice {
    flex: none;
    margin-bottom: 0.4em;
    padding: 0.4em 0.8em;
    border: 2px solid var(--_bad-text);
    border-radius: var(--_radius);
    font-size: 0.85em;
    font-weight: 600;
  }
  .report-line {
    font-size: 0.9em;
    font-weight: 600;
  }
  .report-line.wrong,
  .hand-in .wrong {
    color: var(--_bad-text);
  }
  .verdict {
    text-wrap: balance;
    padding: 0.3em 0.8em;
    border-radius: var(--_radius);
    font-size: 0.9em;
    font-weight: 700;
  }
  .verdict:not(.filled) {
    background: var(--_tint);
  }

  .hand-in {
    flex: none;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    width: min(21em, 78cqw);
    max-width: 100%;
  }
  .hand-in .news {
    font-size: 0.9em;
    font-weight: 600;
  }
  /* It stays in the page, so that what it comes to hold is announced. */
  .hand-in .news:empty {
    position: absolute;
  }
  .hand-in .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  .hand-in .primary {
    flex: 1 1 auto;
    padding-inline: 0.8em;
  }
  .hand-in [aria-disabled] {
    opacity: 0.6;
  }
  .hand-in :is(input, textarea) {
    flex: 9 1 5em;
    width: 0;
  }
  .hand-in textarea {
    padding-block: 0.6em;
    overflow: hidden;
    background: var(--_tint);
    color: inherit;
    white-space: nowrap;
    resize: none;
  }

  button.second {
    min-height: 44px;
    padding: 0.3em 1em;
    border: var(--_edge);
    font-weight: 600;
  }
  button.second:disabled {
    opacity: 0.5;
    cursor: default;
  }

  /* Handing in is the thing to do, and playing again comes second. */
  .hand-in ~ .primary[part='again'] {
    border-color: var(--_line);
    background: none;
    color: inherit;
  }
`;
