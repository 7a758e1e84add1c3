import { css } from 'lit';

export const retroStyles = css`
  .box.retro {
    --_theme-radius: 0px;
    --_edge: 3px solid;
  }
  .retro .frame {
    color-scheme: dark;
    font-family: var(--game-font, ui-monospace, Menlo, Consolas, monospace);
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
  /* A game's marks on a card, such as a match's, win over this. */
  :where(.retro .sides) > :is(.front, .back) {
    border: 2px solid;
    box-shadow: 3px 3px 0 #0008;
  }
  .retro .sides > .back {
    --_pattern: repeating-conic-gradient(#0002 0 25%, #0000 0 50%) 0 0 / 12px 12px;
    outline: 0;
  }
  /* A sword. */
  .retro .sides > .back::before {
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
  .retro .course {
    --_side: var(--game-accent, #8fb4ff);
  }
  .retro .console {
    --_shell: #05082e;
    box-shadow: inset 0 0 0 3px #fff;
  }
  .retro .console .segment {
    stroke-linejoin: miter;
    shape-rendering: crispEdges;
  }
  .retro .results .result {
    letter-spacing: -0.06em;
  }
  .retro .well .pad {
    border: 3px solid #fff;
    background-image: none;
  }
`;
