// What most pages do without, or need only at a win: the themes `retro` and `xmas`, and confetti.
import { unsafeCSS } from 'lit';
import { colourRule, retro, xmas } from './colours.js';
import { confettiStyles } from './confetti.js';
import { retroStyles } from './retro.js';
import { xmasStyles } from './xmas.js';

const colours = unsafeCSS(
  colourRule('.box.retro', (name) => retro[name]) + colourRule('.box.xmas', (name) => xmas[name]),
);

export const ornaments = [confettiStyles, colours, retroStyles, xmasStyles];
