// The arithmetic of colours that the browser has worked out.

export interface Measured {
  luminance: number;
  alpha: number;
  /** Its place on Oklab's plane of hues. */
  hue: [a: number, b: number];
}

export const LEGIBLE = 4.5;
/** Under this chroma, a colour is grey to the eye. */
const GREY = 0.03;
/** The cosine of 50 degrees: orange is this near to red, and teal to green. */
const ALIKE = 0.64;

function numbersIn(colour: string): number[] {
  return colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
}

/** Of a colour in linear sRGB. */
export function luminanceOf(red: number, green: number, blue: number): number {
  return red * 0.2126 + green * 0.7152 + blue * 0.0722;
}

/** Reads a swatch, whose background is written in linear sRGB and whose text in Oklab. */
export function measure(swatch: Element): Measured {
  const { backgroundColor, color } = getComputedStyle(swatch);
  const [red, green, blue, alpha = 1] = numbersIn(backgroundColor);
  const [, a, b] = numbersIn(color);
  return { luminance: luminanceOf(red, green, blue), alpha, hue: [a, b] };
}

/** At this luminance, black and white have the same contrast. */
export function isDark({ luminance }: Pick<Measured, 'luminance'>): boolean {
  return luminance < 0.18;
}

export function contrast(one: number, other: number): number {
  return (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
}

export function sharesHue({ hue: one }: Measured, { hue: other }: Measured): boolean {
  const chroma = Math.hypot(...one);
  return chroma > GREY && one[0] * other[0] + one[1] * other[1] > ALIKE * chroma * Math.hypot(...other);
}

/** How much of the ground's ink, black or white, a colour has to take in for it to be read there: from 0 to 1. */
export function inkNeeded({ luminance }: Measured, ground: Measured): number {
  // A little over, since the result is rounded to the screen's colours.
  const ratio = LEGIBLE + 0.06;
  const [ink, step] = isDark(ground) ? [1, ratio] : [0, 1 / ratio];
  return Math.min(1, ((ground.luminance + 0.05) * step - 0.05 - luminance) / (ink - luminance));
}
