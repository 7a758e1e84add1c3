// Small drawings of the games and the themes, in a box of 120 by 80.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { THEME_DEFINITIONS, type Theme } from '../../internal/games.js';
import type { Tag } from '../../player/kinds.js';
import { coloursOf } from '../../player/theme-colours.js';
import { listingOf } from '../kinds.js';

const [GREEN, RED, SKY, WOOD] = ['#17b35b', '#f5333f', '#35a7f2', '#bd8a4f'];
/** The light theme's own surface would not stand out from the page. */
const SHADED_PAPER = '#f0ece4';

function box(x: number, y: number, width: number, height: number, fill: string, radius = 5): SVGTemplateResult {
  return svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${radius} fill=${fill}></rect>`;
}

function dot(x: number, y: number, radius: number, fill: string): SVGTemplateResult {
  return svg`<circle cx=${x} cy=${y} r=${radius} fill=${fill}></circle>`;
}

function shape(outline: string, fill: string): SVGTemplateResult {
  return svg`<path d=${outline} fill=${fill}></path>`;
}

function outlined(line: string, width: number, pieces: unknown): SVGTemplateResult {
  return svg`<g stroke=${line} stroke-width=${width}>${pieces}</g>`;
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

export function gamePicture(tag: Tag): TemplateResult {
  return picture('none', unsafeSVG(listingOf(tag).picture));
}

function board(theme: Theme, mark: string, radius?: number): unknown {
  const { accent, cardFace } = coloursOf(theme);
  return pairs(accent, cardFace, mark, radius);
}

const surfaceOf = (theme: Theme): string => coloursOf(theme).surface;

const THEME_PICTURES: Record<Theme, () => TemplateResult> = {
  light: () => picture(SHADED_PAPER, board('light', RED)),
  dark: () => picture(surfaceOf('dark'), board('dark', SKY)),
  retro: () => picture(surfaceOf('retro'), board('retro', '#fff', 0)),
  xmas: () =>
    picture(surfaceOf('xmas'), [
      board('xmas', GREEN),
      [8, 30, 52, 74, 96, 113].map((x) => dot(x, 3 + (x % 4), 1.6, '#fff')),
    ]),
  chalk: () =>
    picture(WOOD, [box(4, 4, 112, 72, surfaceOf('chalk'), 2), outlined('#fffc', 1, board('chalk', '#ff8f9e'))]),
  neon: () => picture(surfaceOf('neon'), outlined(THEME_DEFINITIONS.neon.tokens.line, 1.5, board('neon', '#fff02e'))),
  contrast: () => picture(surfaceOf('contrast'), outlined('#fff', 2, board('contrast', '#fff', 3))),
};

/** With no theme, a game is light or dark as its page is. */
export function themePicture(theme?: Theme): TemplateResult {
  if (theme) return THEME_PICTURES[theme]();
  const night = shape('M75 0h45v80H45z', surfaceOf('dark'));
  return picture(SHADED_PAPER, [night, pairs(coloursOf('dark').accent, coloursOf('light').cardFace, RED)]);
}
