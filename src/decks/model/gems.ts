import { range } from '../../core/values.js';
import { gemTexts } from '../../locales/en.js';
import type { Deck, Drawing } from './card.js';

type GemName = keyof typeof gemTexts;
type Point = [x: number, y: number];

interface Gem {
  colour: string;
  /** Clockwise around 0, 0, reaching about 10 units from it. */
  outline: Point[];
}

/** Corners at equal angles, whose distances from the centre repeat `radii`. */
function radial(corners: number, radii: number[], width = 1, height = 1): Point[] {
  return range(corners).map((corner) => {
    const angle = (corner / corners) * 2 * Math.PI;
    const radius = radii[corner % radii.length];
    return [Math.sin(angle) * radius * width, -Math.cos(angle) * radius * height];
  });
}

function points(...xy: number[]): Point[] {
  return range(xy.length / 2).map((index) => [xy[index * 2], xy[index * 2 + 1]]);
}

/** A symmetric outline from its right half, top to bottom. */
function mirrored(...xy: number[]): Point[] {
  const right = points(...xy);
  return [
    ...right,
    ...right
      .filter(([x]) => x)
      .map(([x, y]): Point => [-x, y])
      .reverse(),
  ];
}

/** Every gem has a cut of its own, so that colour is never needed. Seeds depend on their order. */
const GEMS: Record<GemName, Gem> = {
  gemHeart: { colour: '#e81c4b', outline: mirrored(0, -5, 3, -8, 7, -8, 10, -4, 9, 1, 0, 10) },
  gemStar: { colour: '#f5b400', outline: radial(10, [11, 5.4]) },
  gemDrop: { colour: '#1f6fff', outline: mirrored(0, -11, 5, -3, 7, 3, 6, 7, 2.5, 10) },
  gemDiamond: { colour: '#5cc8f0', outline: mirrored(0, -7, 6, -7, 10, -2, 0, 10) },
  gemRound: { colour: '#ff66b3', outline: radial(14, [9.5]) },
  gemTriangle: { colour: '#1fb84f', outline: mirrored(1, -10, 10, 6, 9, 8) },
  gemSquare: { colour: '#8844ee', outline: mirrored(7, -8, 8, -7, 8, 7, 7, 8) },
  gemHexagon: { colour: '#f08c00', outline: radial(6, [10]) },
  gemCross: { colour: '#0aa8a8', outline: mirrored(4, -10, 4, -4, 10, -4, 10, 4, 4, 4, 4, 10) },
  gemLeaf: { colour: '#8acc14', outline: points(9, -9, 8, 0, 5, 5, 0, 8, -9, 9, -8, 0, -5, -5, 0, -8) },
  gemShield: { colour: '#4a4de0', outline: mirrored(0, -10, 8, -8, 8, 1, 5, 7, 0, 10) },
  gemKite: { colour: '#d91ec4', outline: mirrored(0, -11, 7, -3, 0, 11) },
  gemOval: { colour: '#2fbf91', outline: radial(12, [10.5], 1, 0.62) },
  gemPentagon: { colour: '#ff6f5c', outline: radial(5, [10]) },
  gemBar: { colour: '#0a9455', outline: mirrored(3, -10, 5, -8, 5, 8, 3, 10) },
  gemSparkle: { colour: '#b388ff', outline: radial(8, [11, 4.6]) },
  gemSun: { colour: '#ff7a14', outline: radial(20, [10.8, 7]) },
  gemIngot: { colour: '#93a1b5', outline: mirrored(6, -5, 10.5, 5) },
  gemDome: { colour: '#9c2f8f', outline: mirrored(0, -7, 5, -5.5, 9, -1, 10.5, 6) },
  gemArrow: { colour: '#e02d20', outline: mirrored(0, -10, 10, 2, 4, 2, 4, 10) },
  gemHourglass: { colour: '#38a8ff', outline: mirrored(8, -10, 3, 0, 8, 10) },
  gemCrown: { colour: '#c27a2e', outline: mirrored(0, -9, 4, -3, 10, -7, 8, 8) },
  gemFlower: { colour: '#f2558a', outline: radial(20, [10.5, 9.4, 5.5, 9.4]) },
  gemBolt: { colour: '#ebcb00', outline: points(4, -11, 3, -3, 8, -2, -4, 11, -3, 3, -8, 2) },
};

const TABLE_SCALE = 0.55;
const GLINT = points(-2, -5, -1.6, -2.9, 0.5, -2.5, -1.6, -2.1, -2, 0, -2.4, -2.1, -4.5, -2.5, -2.4, -2.9);

/** From the darkest facets to the lightest. Facets of one shade are one polygon, so a shuffle redraws little. */
const SHADES = ['#00000070', '#0000004a', '#00000022', '#ffffff24', '#ffffff4d', '#ffffff80'];
const TABLE_SHADE = 3;

/** It leads from the centre and back by one line, which covers nothing. So several can follow each other as one polygon's points. */
function polygon(corners: Point[]): string {
  return `0,0 ${[...corners, corners[0]].map((corner) => corner.map((unit) => unit.toFixed(1))).join(' ')} `;
}

/** A flat top, and around it facets that are lit by which way they face. The light is at the top left. */
function draw(key: GemName): Drawing {
  const { colour, outline } = GEMS[key];
  const table = outline.map(([x, y]): Point => [x * TABLE_SCALE, y * TABLE_SCALE]);
  const facets = SHADES.map((_, shade) => (shade === TABLE_SHADE ? polygon(table) : ''));
  outline.forEach(([x, y], index) => {
    const next = (index + 1) % outline.length;
    const [toX, toY] = outline[next];
    const facing = Math.cos(Math.atan2(toY - y, toX - x) + Math.PI / 5);
    const shade = Math.round((facing + 1) * 2);
    facets[shade + 1] += polygon([outline[index], outline[next], table[index]]);
    facets[shade] += polygon([outline[next], table[next], table[index]]);
  });
  const shaded = facets.map((corners, shade): [string, string] => [corners, SHADES[shade]]);
  return { key, english: gemTexts[key], polygons: [[polygon(outline), colour], ...shaded, [polygon(GLINT), '#fffd']] };
}

const drawn: Partial<Record<GemName, Drawing>> = {};

export const gemDeck: Deck = {
  builtIn: 'gems',
  cards: Object.keys(GEMS).map((image) => ({ image })),
  draw: ({ image }) => (drawn[image as GemName] ??= draw(image as GemName)),
};
