import { css } from 'lit';
import { declareTokens } from './declare-tokens.js';

export const tokens = {
  /** The confetti of a win. Default: many colours. @token Colours color var(--_accent) */
  confetti: '',
};

export const styles = css`
  ${declareTokens('.confetti', tokens)}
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
    background: var(--_confetti, hsl(calc(var(--_n) * 47) 90% 58%));
    animation: burst calc((1.3s + var(--_n) * 30ms) * var(--_motion)) cubic-bezier(0.1, 0.7, 0.3, 1);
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
