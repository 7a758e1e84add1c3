import { css } from 'lit';
import { fieldStyles } from '../theme/field-styles.js';

export const leaderboardStyles = css`
  ${fieldStyles}
  time {
    font-size: 0.6em;
    font-weight: 400;
    white-space: nowrap;
  }
  .room::before {
    content: '';
    display: block;
    /* playtag.css reserves the same. */
    height: max(8em, min(13.3cqw, 23.5vh));
  }
  .frame {
    /* It grows in a box that is wider than 60em, as a game does, while ten entries still fit the window. */
    font-size: max(1em, min(100cqw / 60, 100vh / 34));
    overflow-y: auto;
  }
  /* Any wider, and the eye loses its way from a name to its score. */
  .frame > * {
    max-width: 36em;
    margin-inline: auto;
  }
  .title {
    margin-top: 0.2em;
    font-size: 1.15em;
  }
  .empty,
  .told {
    margin-block: 0.6em;
    font-size: 0.9em;
  }
  .news {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0.3em 0.8em;
    font-weight: 600;
  }
  .news .primary {
    padding-inline: 0.9em;
    border-color: var(--_line);
  }

  .choices {
    display: flex;
    justify-content: center;
    gap: 6px;
    width: 100%;
  }
  .title + .choices {
    margin-top: 0.5em;
  }
  .choices button {
    flex: 0 1 11em;
    min-height: 44px;
    padding: 0.3em 0.6em;
    border: var(--_edge);
    font-size: 0.85em;
    font-weight: 600;
  }
  .choices [aria-pressed='true'] {
    border: 2px solid var(--_rim);
  }
  .choices b {
    display: block;
    font-size: 1.4em;
  }
  .choices .icon {
    margin-inline-start: 0.3em;
    font-size: 0.65em;
  }

  .panel {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: end;
    gap: 8px;
    margin-top: 0.6em;
    padding: 12px;
    border-radius: var(--_radius);
    background: var(--_tint);
  }
  .challenge {
    margin-block: 0 0.6em;
    scroll-margin: 8px;
  }
  .panel p {
    width: 100%;
    font-weight: 700;
  }
  .panel .hint {
    font-size: 0.85em;
    font-weight: 400;
  }
  .challenge p {
    flex: 1 1 9em;
    align-self: center;
    width: auto;
  }
  .panel .primary:not(.filled) {
    border-color: var(--_line);
    background: var(--_solid);
  }
  label {
    flex: 1 1 8em;
    max-width: 20em;
    font-size: 0.8em;
    text-align: start;
  }
  .wide {
    flex-basis: 100%;
    max-width: none;
  }
  .code {
    display: block;
    max-width: 24em;
    margin-top: 0.8em;
  }
  label .text-field {
    width: 100%;
    margin-top: 2px;
    font-size: max(1.25em, 16px);
  }
  .frame input:focus-visible {
    outline-offset: -1px;
  }

  ol {
    margin-top: 0.4em;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: max(45px, 2.5em);
    padding-inline: 0.4em;
  }
  li + li {
    border-top: 1px solid var(--_line);
  }
  /* Scores line up, whether or not a row has a button. */
  .removable li {
    padding-inline-end: 0;
  }
  .removable b:last-child {
    margin-inline-end: calc(44px + 0.6em);
  }
  li.own,
  li.own + li {
    border-color: #0000;
  }
  .own {
    border-radius: var(--_radius);
    background: var(--_tint);
    box-shadow: inset 0 0 0 2px var(--_accent);
    font-weight: 700;
  }
  li + .apart,
  .own + .own {
    margin-top: 0.3em;
  }
  .rank {
    flex: none;
    min-width: 1.8em;
    padding-inline: 0.2em;
    border-radius: var(--_radius);
    font-weight: 700;
    line-height: 1.8;
  }
  .who {
    flex: 1;
    text-align: start;
  }
  /* Whatever its letters, a name stays in its own row. */
  .who bdi {
    display: inline-block;
    max-width: 100%;
    max-height: 4.2em;
    line-height: 1.4;
    overflow: hidden;
    vertical-align: top;
  }
  li b {
    flex: none;
  }
  .rank,
  b {
    font-family: var(--_font-display);
    white-space: nowrap;
  }
  .who button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: 44px;
    text-align: start;
  }
  .who .icon {
    font-size: 0.65em;
    opacity: 0.6;
  }
  .who button:hover .icon {
    opacity: 1;
  }
  .who small {
    font-weight: 400;
  }
  li input {
    flex: 1;
    width: 0;
    margin-block: 4px;
  }
  li .primary {
    flex: none;
    margin-inline-end: 4px;
    padding-inline: 0.9em;
  }
  [part='remove'] {
    flex: none;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    font-size: 0.75em;
  }
  [part='remove']:hover {
    background: var(--_tint);
  }
`;
