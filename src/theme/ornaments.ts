// What a game can show without: the confetti of a win, and the patterns and emblems of `retro` and `xmas`. Their
// colours, and all that affects layout, are in theme.ts.
import { range } from '../core/values.js';
import { CONFETTI_PIECES } from './confetti.js';
import { adopt, css } from './sheet.js';

const ORNAMENTS = css`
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
    width: 8px;
    height: 14px;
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

  .retro {
    --_sheen: linear-gradient(#3c64ff55, #00002888);
    background: var(--_sheen), var(--_surface);
    background-origin: border-box;
    border-color: #05082e;
    box-shadow:
      inset 0 0 0 3px var(--_text),
      inset 0 0 0 5px #0008;
  }
  .retro .title {
    text-shadow: 2px 2px #000;
  }
  .retro .dialog {
    box-shadow: 6px 6px #0008;
  }
  .retro .result {
    letter-spacing: -0.06em;
  }
  .retro .console {
    --_shell: #05082e;
    box-shadow: inset 0 0 0 3px #fff;
  }
  .retro .segment {
    stroke-linejoin: miter;
    shape-rendering: crispEdges;
  }
  .retro .well .pad {
    border: 3px solid #fff;
    background-image: none;
  }
  .retro :is(.front, .back) {
    border: 2px solid;
    box-shadow: 3px 3px 0 #0008;
  }
  .retro .back {
    background: repeating-conic-gradient(#0002 0 25%, #0000 0 50%) 0 0 / 12px 12px var(--_accent);
    outline: 0;
  }
  /* A sword. */
  .retro .back::before {
    width: 0.6em;
    background: var(--_paper);
    clip-path: polygon(
      50% 0,
      60% 10%,
      60% 62%,
      78% 62%,
      78% 74%,
      56% 74%,
      56% 100%,
      44% 100%,
      44% 74%,
      22% 74%,
      22% 62%,
      40% 62%,
      40% 10%
    );
  }
  .retro .matched .front {
    border-color: var(--_good);
  }

  .xmas {
    background:
      repeating-linear-gradient(-45deg, var(--_accent) 0 10px, #fff 0 20px) top / 100% 7px no-repeat,
      linear-gradient(#0000, #1c7a4a55),
      var(--_surface);
  }
  .xmas .stage {
    --_snow: circle, #fff6 1.5px, #0000 2.5px;
    background:
      radial-gradient(var(--_snow)) 0 0 / 67px 83px,
      radial-gradient(var(--_snow)) 31px 17px / 109px 59px;
  }
  .xmas .dialog {
    background:
      repeating-linear-gradient(-45deg, var(--_accent) 0 8px, #fff 0 16px) top / 100% 6px no-repeat,
      var(--_surface);
  }
  .xmas .console {
    --_pad-1: #2fd06b;
    --_pad-3: #ffd45c;
    --_pad-4: #bfe3ff;
    --_pad-5: #a6e05a;
    --_pad-6: #ff8fa0;
    --_shell: #06231a;
    box-shadow: inset 0 0 0 1cqmin #e8c15a;
  }
  .xmas .well .pad {
    border: 4px dashed #fff;
  }
  .xmas .back {
    background:
      radial-gradient(#fff5 1.5px, #0000 2px) 0 0 / 13px 13px,
      linear-gradient(150deg, #fff1, #0003) var(--_accent);
  }
  /* A fir tree. */
  .xmas .back::before {
    width: 0.48em;
    clip-path: polygon(
      50% 0,
      74% 32%,
      63% 32%,
      84% 60%,
      71% 60%,
      94% 88%,
      57% 88%,
      57% 100%,
      43% 100%,
      43% 88%,
      6% 88%,
      29% 60%,
      16% 60%,
      37% 32%,
      26% 32%
    );
  }
  .xmas .confetti i {
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: #fff;
  }
`;

const NUMBERED_PIECES = range(CONFETTI_PIECES).map((piece) => `.confetti i:nth-child(${piece + 1}){--_n:${piece}}`);

export function adorn(root: ShadowRoot): void {
  adopt(root, ORNAMENTS + NUMBERED_PIECES.join(''));
}
