import { css } from 'lit';

/** For the fields of a leaderboard and a report, wherever those are drawn. */
export const fieldStyles = css`
  .text-field {
    min-width: 0;
    min-height: max(44px, 2.2em);
    padding: 0 0.6em;
    border: var(--_line-width) solid color-mix(in srgb, var(--_text) 60%, #0000);
    border-radius: var(--_button-radius);
    background: var(--_card-face);
    color: var(--_card-text);
    font: inherit;
    /* iOS zooms in on a smaller field. */
    font-size: max(1em, 16px);
  }
  .text-field::placeholder {
    color: inherit;
    opacity: 0.7;
  }
`;
