import { css } from 'lit';

export const confettiStyles = css`
  .confetti {
    grid-area: stage;
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    top: 45%;
    left: 50%;
    width: 0.5em;
    height: 0.9em;
    opacity: 0;
    background: hsl(calc(var(--_n) * 47) 90% 58%);
    animation: burst calc(1.3s + var(--_n) * 30ms) cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  @keyframes burst {
    from {
      transform: rotate(calc(var(--_n) * 137deg)) translateX(0) rotate(0);
    }
    0%,
    65% {
      opacity: 1;
    }
    to {
      transform: rotate(calc(var(--_n) * 137deg)) translateX(calc(50px + var(--_n) * (4px + 1cqw))) rotate(2turn);
    }
  }
`;
