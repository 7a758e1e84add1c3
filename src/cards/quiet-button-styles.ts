import { css } from 'lit';

/** For a button of class `quiet-button`, which is not the main thing to press. */
export const quietButtonStyles = css`
  .quiet-button {
    min-height: 44px;
    padding: 0.3em 1em;
    border: var(--_edge);
    background: var(--_tint);
    font-weight: 600;
  }
`;
