// Small drawings of the games and the themes, in a box of 120 by 80.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Tag } from '../../game/game.js';

const [INDIGO, GREEN, RED, YELLOW, SKY, NIGHT] = ['#4f46d6', '#17b35b', '#f5333f', '#ffc21a', '#35a7f2', '#1a1c28'];

function box(x: number, y: number, width: number, height: number, fill: string, radius = 5): SVGTemplateResult {
  return svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${radius} fill=${fill}></rect>`;
}

function dot(x: number, y: number, radius: number, fill: string): SVGTemplateResult {
  return svg`<circle cx=${x} cy=${y} r=${radius} fill=${fill}></circle>`;
}

function shape(outline: string, fill: string): SVGTemplateResult {
  return svg`<path d=${outline} fill=${fill}></path>`;
}

function picture(ground: string, pieces: unknown): TemplateResult {
  return html`<svg class="picture" viewBox="0 0 120 80" aria-hidden="true">
    ${box(0, 0, 120, 80, ground, 0)}${pieces}
  </svg>`;
}

/** Six cards, of which a pair is face up. */
function pairs(back: string, paper: string, mark: string, radius = 5): unknown {
  return [0, 1, 2, 3, 4, 5].map((place) => {
    const [x, y, isUp] = [17 + (place % 3) * 30, 12 + Math.floor(place / 3) * 30, place === 1 || place === 3];
    const face = isUp ? box(x + 6, y + 6, 14, 14, mark, radius ? 7 : 0) : dot(x + 13, y + 13, 3, '#fff6');
    return [box(x, y, 26, 26, isUp ? paper : back, radius), face];
  });
}

const GAMES: Record<Tag, () => TemplateResult> = {
  'memory-grid': () => picture('#e3e0fb', pairs(INDIGO, '#fff', RED)),
  'match-board': () =>
    picture('#d6f2e0', [
      [0, 1, 2].map((row) =>
        [12, 66].map((x, side) => {
          const [y, isChosen] = [11 + row * 21, row === side * 2];
          return [
            box(x, y, 42, 17, isChosen ? '#12743a' : '#fff'),
            box(x + 9, y + 7, 24, 3, isChosen ? '#fff' : '#8b9', 2),
          ];
        }),
      ),
      shape('M53 19l3-1 12 43-3 1z', '#12743a'),
    ]),
  'clicky-deck': () =>
    picture(NIGHT, [
      shape('M28 13l12 12-12 12-12-12z', SKY),
      dot(60, 25, 11, '#ff7ac3'),
      shape('M92 14l12 21H80z', GREEN),
      box(18, 45, 20, 20, '#9b6cf5', 3),
      shape('M60 42l4 9 9 4-9 4-4 9-4-9-9-4 9-4z', YELLOW),
      shape('M86 45h12l6 10-6 10H86l-6-10z', RED),
    ]),
  'simon-board': () =>
    picture('#fff1c9', [
      shape('M58 38H27A33 33 0 0158 7z', GREEN),
      shape('M62 38V7a33 33 0 0131 31z', RED),
      shape('M58 42v31a33 33 0 01-31-31z', '#f5a800'),
      shape('M62 42h31a33 33 0 01-31 31z', SKY),
      dot(60, 40, 13, NIGHT),
    ]),
  'reflex-pad': () =>
    picture('#ffe0e0', [
      box(53, 6, 14, 6, NIGHT, 2),
      dot(60, 44, 29, RED),
      dot(60, 44, 22, '#fff'),
      shape('M60 44V22a22 22 0 0119 33z', '#ffc9cc'),
      shape('M58 47l3-5 16 11-1 2z', NIGHT),
      dot(60, 44, 4, NIGHT),
    ]),
};

const THEMES: Record<string, () => TemplateResult> = {
  '': () => picture('#f0ece4', [shape('M75 0h45v80H45z', NIGHT), pairs('#6558f0', '#fff', RED)]),
  light: () => picture('#f0ece4', pairs(INDIGO, '#fff', RED)),
  dark: () => picture(NIGHT, pairs('#6558f0', '#30344a', SKY)),
  retro: () => picture('#14208c', pairs('#ffd23f', '#0a1050', '#fff', 0)),
  xmas: () =>
    picture('#0d3d2a', [
      pairs('#cf1f33', '#fffaf0', GREEN),
      [8, 30, 52, 74, 96, 113].map((x) => dot(x, 3 + (x % 4), 1.6, '#fff')),
    ]),
};

export const gamePicture = (tag: Tag): TemplateResult => GAMES[tag]();
export const themePicture = (theme: string): TemplateResult => THEMES[theme]();
