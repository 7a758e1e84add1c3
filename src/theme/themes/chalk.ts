import { themeSheet, type ThemeDefinition } from './definition.js';

const STAR = 'polygon(52% 0, 63% 35%, 100% 36%, 70% 58%, 83% 97%, 50% 73%, 19% 100%, 29% 60%, 0 40%, 38% 36%)';

/** A classroom's board, in a wooden frame. */
export const chalk: ThemeDefinition = {
  scheme: 'dark',
  tokens: {
    surface: '#2f4f47',
    accent: '#f7e48f',
    font: "'Chalkboard SE', 'Comic Sans MS', casual, system-ui, sans-serif",
    'card-face': '#243d37',
    answer: '#2c4452',
    line: 'color-mix(in srgb, currentColor 70%, #0000)',
    'line-width': '2px',
    shadow: 'none',
    'card-pattern':
      'repeating-linear-gradient(-52deg, #0000 0 2px, #243d37 3px 8px), repeating-linear-gradient(-40deg, #243d3755 0 4px, #243d37bb 5px 11px)',
    'pad-1': '#8ff0b0',
    'pad-2': '#ff8f9e',
    'pad-3': '#ffe873',
    'pad-4': '#85c8ff',
    'pad-5': '#d7a3ff',
    'pad-6': '#ffb478',
    'pad-7': '#7eeeea',
    'pad-8': '#ffa3d8',
    console: '#1d322d',
    readout: '#fff',
    waiting: '#243d37',
    confetti: '#fdf8e1',
    sound: 'wood',
  },
  ornaments: `
::part(frame) {
  --wood: min(1.5cqw, 0.42em);
  border: 1px solid #6b4520;
  border-radius: var(--game-radius, 8px);
  background:
    radial-gradient(60% 30% at 15% 85%, color-mix(in srgb, var(--_shade) 22%, #0000), #0000),
    radial-gradient(50% 40% at 90% 20%, color-mix(in srgb, var(--_shade) 18%, #0000), #0000),
    var(--_surface);
  box-shadow: inset 0 0 0 1px #e2b57c, inset 0 0 0 var(--wood) #bd8a4f, inset 0 0 0 calc(var(--wood) + 1px) #6b4520;
}
::part(card), ::part(dialog) {
  border-radius: var(--game-card-radius, var(--game-radius, 18px 5px 14px 4px / 5px 15px 6px 19px));
}
::part(title) { text-decoration: underline wavy var(--_accent) 2px; text-underline-offset: 0.25em; }
::part(back) { outline: 0; }
::part(back)::before { width: 0.5em; background: #fff; clip-path: ${STAR}; }
::part(console) { background: var(--_console); outline: 2px dashed var(--_line); outline-offset: -2px; }
::part(display) { background: none; text-shadow: none; }
::part(plate) { border: 2px solid var(--_text); background-image: repeating-linear-gradient(-52deg, #0000 0 5px, #fff3 6px 9px); }
::part(confetti-piece) { width: 0.3em; height: 1.1em; border-radius: 2px; }`,
};

export const styles = themeSheet('chalk', chalk);
