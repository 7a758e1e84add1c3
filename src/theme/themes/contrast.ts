import { themeSheet, type ThemeDefinition } from './definition.js';

/** For low vision: large plain shapes, thick lines, and all text at 7 to 1. */
export const contrast: ThemeDefinition = {
  scheme: 'dark',
  tokens: {
    surface: '#000',
    accent: '#ffe600',
    radius: '8px',
    'card-face': '#000',
    answer: '#00205c',
    line: 'currentColor',
    'line-width': '3px',
    shadow: 'none',
    focus: '#1a8cff',
    'font-weight': '800',
    'card-pattern': 'none',
    'pad-1': '#3dff8b',
    'pad-2': '#ff6b6b',
    'pad-3': '#ffee33',
    'pad-4': '#66b3ff',
    'pad-5': '#dd99ff',
    console: '#000',
    readout: '#fff',
    waiting: '#000',
    sound: 'plain',
  },
  ornaments: `
::part(label), ::part(help), ::part(message) { font-weight: 700; }
::part(back) { border-color: #0000; outline: 0; }
::part(back)::before { width: 0.5em; clip-path: circle(); }
::part(console) { background: var(--_console); outline: 3px solid var(--_line); outline-offset: -3px; }
::part(hub) { background: none; box-shadow: none; }
::part(display) { background: #000; text-shadow: none; }
::part(mark) { overflow: visible; stroke: #000; stroke-width: 4; stroke-linejoin: round; paint-order: stroke; scale: 1.3; }
::part(plate) { border: 4px solid var(--_text); background-image: none; }`,
};

export const styles = themeSheet('contrast', contrast);
