export const THEMES = ['light', 'dark', 'retro', 'xmas', 'chalk', 'neon', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

export const SURFACES = { light: '#faf8f4', dark: '#1a1c28' };

/** What goes with a light surface. Tokens take these as `--_usual-*`. */
export const onLight = {
  accent: '#4f46d6',
  good: '#12743a',
  bad: '#c2212f',
  'card-face': '#fff',
  'card-text': '#14151d',
  shade: '#fff',
};

export const onDark: typeof onLight = {
  accent: '#6558f0',
  good: '#5ee092',
  bad: '#ff737d',
  // Only a hint of the surface, so that a red or green one does not make every card look marked.
  'card-face': 'color-mix(in srgb,var(--_solid) 22%,#363a4c)',
  'card-text': '#fff',
  shade: '#000',
};
