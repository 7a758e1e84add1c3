import { css } from 'lit';

export const thumbnailStyles = css`
  .thumbnail {
    display: inline-block;
    min-width: 0;
    max-width: 100%;
    height: 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_card-radius);
    background: var(--_card-face);
    color: var(--_card-text);
    font-size: 2.4em;
  }
  .thumbnail .face {
    position: static;
    flex-direction: row;
    min-width: 1em;
    height: 100%;
    padding: 1px 3px;
  }
  .thumbnail .face > img {
    flex: none;
    width: 0.9em;
    height: 0.9em;
  }
  .thumbnail .words:not(.emoji) {
    overflow: hidden;
    font-size: 0.42em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .thumbnail br,
  .thumbnail img + .speaker {
    display: none;
  }
`;
