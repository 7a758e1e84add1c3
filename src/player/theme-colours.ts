import { isDark, luminanceOf, onDark, onLight, THEME_DEFINITIONS, type Theme } from '../internal/games.js';

export function isDarkHex(hex: string): boolean {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => ((parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return isDark({ luminance: luminanceOf(red, green, blue) });
}

/** What a theme's tokens come to, as CSS, on its own surface or on the author's. */
export function coloursOf(theme: Theme, own?: string): { surface: string; accent: string; cardFace: string } {
  const { scheme, tokens } = THEME_DEFINITIONS[theme];
  const surface = own || tokens.surface;
  const usual = (own ? isDarkHex(own) : scheme === 'dark') ? onDark : onLight;
  const { accent, 'card-face': cardFace } = { ...usual, ...tokens };
  return { surface, accent, cardFace: cardFace.replace('var(--_solid)', surface) };
}

/** A colour field takes only `#rrggbb`. */
export function asHex(colour: string): string {
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [...bytes] = pen.getImageData(0, 0, 1, 1).data.subarray(0, 3);
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
