import { css } from 'lit';

export const xmasStyles = css`
  .box.xmas {
    --_edge: 2px solid #2a8a56;
  }
  .xmas .frame {
    color-scheme: dark;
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
      var(--_solid);
  }
  .xmas .confetti i {
    width: 0.6em;
    height: 0.6em;
    border-radius: 50%;
    background: #fff;
  }
  .xmas .sides > .back {
    --_pattern: radial-gradient(#fff5 1.5px, #0000 2px) 0 0 / 13px 13px, linear-gradient(150deg, #fff1, #0003);
  }
  /* A fir tree. */
  .xmas .sides > .back::before {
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
  /* Its cards are pale, its marks are made for a dark frame, and its accent would look like a mistake. */
  .xmas .course {
    --_side: var(--game-accent, #d9a400);
    --_right: var(--game-good, #1c9a52);
    --_wrong: var(--game-bad, #e0303f);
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
`;
