import { css } from 'lit';

export const styles = css`
  .card:active .body {
    transform: scale(0.94);
  }
  .drawing :last-child {
    transform-origin: -2px -2.5px;
    transition: transform 0.35s;
  }
  .card:is(:hover, :focus-visible) .drawing :last-child {
    transform: rotate(90deg) scale(1.6);
  }
  .is-lost .grid {
    animation: shake 0.5s;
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
