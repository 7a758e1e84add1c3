import { css } from 'lit';

export const reportStyles = css`
  .room::before {
    content: '';
    display: block;
    height: 5em;
  }
  .frame {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    align-content: center;
    gap: 0.3em 0.8em;
    padding: 0.4em 0.8em;
  }
  .status {
    font-size: 0.85em;
    font-weight: 600;
  }
  .status:not(:empty) {
    flex: 1 1 6em;
  }
  .status.bad {
    color: var(--_bad-text);
  }
  details > div {
    display: grid;
    gap: 0.6em;
    padding-bottom: 0.6em;
  }
  /* The first says it for all. */
  details .hand-in ~ .hand-in .news {
    display: none;
  }
  summary {
    padding-block: 0.9em;
    font-size: 0.85em;
    cursor: pointer;
  }
  .primary {
    padding-inline: 0.9em;
    font-size: 0.9em;
  }
  .primary:not(.filled) {
    border-color: var(--_line);
  }
  .primary[aria-disabled] {
    opacity: 0.5;
    cursor: default;
  }
`;
