import { themeSheet, type ThemeDefinition } from './definition.js';

const BOLT = 'polygon(64% 0, 56% 38%, 84% 40%, 34% 100%, 44% 58%, 16% 56%)';

/** An arcade at night. */
export const neon: ThemeDefinition = {
  scheme: 'dark',
  tokens: {
    surface: '#1b0b45',
    accent: '#e45cff',
    'card-face': '#0c0626',
    answer: '#1d1050',
    line: '#45aeff',
    'line-width': '2px',
    shadow: '0 0 12px #45aeff77',
    focus: '#e8680c',
    'card-pattern':
      'repeating-linear-gradient(#0c062640 0 2px, #0000 0 5px), radial-gradient(circle, #0c0626a0, #0c0626f0 70%)',
    'pad-1': '#2bff88',
    'pad-2': '#ff2e7e',
    'pad-3': '#fff02e',
    'pad-4': '#2ec5ff',
    console: '#06031a',
    readout: '#6be4ff',
    waiting: '#0c0626',
    sound: 'synth',
  },
  ornaments: `
::part(frame) {
  border-color: var(--_accent);
  background: linear-gradient(color-mix(in srgb, var(--_shade) 70%, #0000), #0000) border-box, var(--_surface);
  box-shadow: inset 0 0 12px -2px var(--_accent);
}
::part(stage) {
  --beam: color-mix(in srgb, var(--_accent) 22%, #0000) 1px, #0000 0;
  background: linear-gradient(var(--beam)) center / 2em 2em, linear-gradient(90deg, var(--beam)) center / 2em 2em;
}
::part(title), ::part(score), ::part(best), ::part(clock) { text-shadow: 0 0 0.6em var(--_accent); }
::part(back) { border-color: var(--_accent); outline: 0; }
::part(back)::before { width: 0.52em; background: color-mix(in srgb, var(--_accent) 45%, #fff); clip-path: ${BOLT}; }
::part(console) { background: var(--_console); outline: 2px solid var(--_line); outline-offset: -2px; }
::part(segment) { stroke: color-mix(in srgb, var(--_pad) 85%, #000); }
::part(plate) { border-color: #fff; }
::part(confetti-piece) { width: 0.2em; height: 1.4em; border-radius: 1em; }`,
};

export const styles = themeSheet('neon', neon);
