import { css } from '../../kit.js';

export const styles = css`
  .card:active .body {
    transform: scale(0.94);
  }
  .drawing :last-child {
    transform-origin: -2px -2.5px;
    transition: transform calc(0.35s * var(--_motion));
  }
  .card:is(:hover, :focus-visible) .drawing :last-child {
    transform: rotate(90deg) scale(1.6);
  }
  .recap {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0 1em;
    height: 2.7em;
    font-size: 0.85em;
    white-space: nowrap;
  }
  .repeated {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
  }
  :is([data-shape='wide'], [data-low]) .recap {
    flex-direction: column;
    height: 3.9em;
  }
  [data-shape='wide'] .recap {
    height: 5.4em;
  }
  [data-shape='wide'] .repeated {
    flex-direction: column;
    gap: 0.1em;
  }
  :is([data-shape='wide'], [data-low]) .repeated {
    max-width: 100%;
  }
  [data-low][data-shape='tall'] .recap {
    font-size: 0.75em;
  }
  .is-lost .grid {
    animation: shake calc(0.5s * var(--_motion));
  }
  @keyframes shake {
    15%,
    55% {
      transform: translateX(-8px);
    }
    35%,
    75% {
      transform: translateX(8px);
    }
  }
`;
