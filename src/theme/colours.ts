export const THEMES = ['light', 'dark', 'retro', 'xmas'] as const;
export type Theme = (typeof THEMES)[number];

export const light = {
  'theme-surface': '#faf8f4',
  'theme-accent': '#4f46d6',
  'theme-good': '#12743a',
  'theme-bad': '#c2212f',
  paper: '#fff',
  'on-paper': '#14151d',
};

export type Colours = typeof light;

export const dark: Colours = {
  'theme-surface': '#1a1c28',
  'theme-accent': '#6558f0',
  'theme-good': '#5ee092',
  'theme-bad': '#ff737d',
  paper: '#30344a',
  'on-paper': '#fff',
};

export const retro: Colours = {
  'theme-surface': '#14208c',
  'theme-accent': '#ffd23f',
  'theme-good': '#5ee092',
  'theme-bad': '#ff737d',
  paper: '#0a1050',
  'on-paper': '#fff',
};

export const xmas: Colours = {
  'theme-surface': '#0d3d2a',
  'theme-accent': '#cf1f33',
  'theme-good': '#8ee8a6',
  'theme-bad': '#ff9a9a',
  paper: '#fffaf0',
  'on-paper': '#14151d',
};

export const COLOURS: Record<Theme, Colours> = { light, dark, retro, xmas };

/** A style rule that makes each colour a `--_` property. */
export function colourRule(selector: string, valueOf: (name: keyof Colours) => string): string {
  const names = Object.keys(light) as (keyof Colours)[];
  return `${selector}{${names.map((name) => `--_${name}:${valueOf(name)}`).join(';')}}`;
}
