import { themeSheet, type ThemeDefinition } from './definition.js';

const FIR_TREE =
  'polygon(50% 0, 74% 32%, 63% 32%, 84% 60%, 71% 60%, 94% 88%, 57% 88%, 57% 100%, 43% 100%, 43% 88%, 6% 88%, 29% 60%, 16% 60%, 37% 32%, 26% 32%)';

/** Red, white and two greens. */
export const xmas: ThemeDefinition = {
  scheme: 'dark',
  tokens: {
    surface: '#124f34',
    accent: '#cf1f33',
    'card-face': '#fffaf0',
    answer: '#fbf0d6',
    chosen: '#f0b81f',
    'card-pattern': 'radial-gradient(#fff5 1.5px, #0000 2px) 0 0 / 13px 13px, linear-gradient(150deg, #fff1, #0003)',
    'pad-1': '#2fd06b',
    'pad-3': '#ffd45c',
    'pad-4': '#bfe3ff',
    'pad-5': '#a6e05a',
    'pad-6': '#ff8fa0',
    console: '#06231a',
    confetti: '#fff',
    sound: 'bells',
  },
  ornaments: `
::part(frame) {
  border: 2px solid #2a8a56;
  background:
    repeating-linear-gradient(-45deg, var(--_accent) 0 10px, #fff 0 20px) top / 100% 7px no-repeat,
    linear-gradient(color-mix(in srgb, var(--_shade) 25%, #0000), #0000),
    var(--_surface);
}
::part(stage) {
  background:
    radial-gradient(circle, #fff6 1.5px, #0000 2.5px) 0 0 / 67px 83px,
    radial-gradient(circle, #fff6 1.5px, #0000 2.5px) 31px 17px / 109px 59px;
}
::part(dialog) {
  border: 2px solid #2a8a56;
  background: repeating-linear-gradient(-45deg, var(--_accent) 0 8px, #fff 0 16px) top / 100% 6px no-repeat, var(--_solid);
}
::part(confetti-piece) { width: 0.6em; height: 0.6em; border-radius: 50%; }
::part(back)::before { width: 0.48em; clip-path: ${FIR_TREE}; }
::part(console) { box-shadow: inset 0 0 0 1cqmin #e8c15a; }
::part(plate) { border: 4px dashed; }`,
};

export const styles = themeSheet('xmas', xmas);
