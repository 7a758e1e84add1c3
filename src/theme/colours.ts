export const THEMES = ['light', 'dark', 'retro', 'xmas'] as const;
export type Theme = (typeof THEMES)[number];

const light = {
  'theme-surface': '#faf8f4',
  'theme-accent': '#4f46d6',
  'theme-good': '#12743a',
  'theme-bad': '#c2212f',
  paper: '#fff',
  'on-paper': '#14151d',
};

export type Colours = typeof light;

const dark: Colours = {
  'theme-surface': '#1a1c28',
  'theme-accent': '#6558f0',
  'theme-good': '#5ee092',
  'theme-bad': '#ff737d',
  paper: '#30344a',
  'on-paper': '#fff',
};

/** Each is a `--_` property in the style sheet. */
export const COLOURS: Record<Theme, Colours> = {
  light,
  dark,
  retro: { ...dark, 'theme-surface': '#14208c', 'theme-accent': '#ffd23f', paper: '#0a1050' },
  xmas: {
    ...light,
    'theme-surface': '#0d3d2a',
    'theme-accent': '#cf1f33',
    'theme-good': '#8ee8a6',
    'theme-bad': '#ff9a9a',
    paper: '#fffaf0',
  },
};
