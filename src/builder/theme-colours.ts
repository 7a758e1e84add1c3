import { onDark, onLight, THEME_DEFINITIONS, type Theme } from '../internal/games.js';

/** What a theme's tokens come to, as CSS. */
export function coloursOf(theme: Theme): { surface: string; accent: string; cardFace: string } {
  const { scheme, tokens } = THEME_DEFINITIONS[theme];
  const { accent, 'card-face': cardFace } = { ...(scheme === 'dark' ? onDark : onLight), ...tokens };
  return { surface: tokens.surface, accent, cardFace: cardFace.replace('var(--_solid)', tokens.surface) };
}

/** A colour field takes only `#rrggbb`. */
export function asHex(colour: string): string {
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [...bytes] = pen.getImageData(0, 0, 1, 1).data.subarray(0, 3);
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
