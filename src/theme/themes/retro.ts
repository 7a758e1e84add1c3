import { themeSheet, type ThemeDefinition } from './definition.js';

const SWORD =
  'polygon(50% 0, 60% 10%, 60% 62%, 78% 62%, 78% 74%, 56% 74%, 56% 100%, 44% 100%, 44% 74%, 22% 74%, 22% 62%, 40% 62%, 40% 10%)';

/** A 16-bit role-playing menu. */
export const retro: ThemeDefinition = {
  scheme: 'dark',
  tokens: {
    surface: '#1e32ac',
    accent: '#ffd23f',
    font: 'ui-monospace, Menlo, Consolas, monospace',
    radius: '0px',
    'card-face': '#0a1050',
    answer: '#1b2468',
    line: 'color-mix(in srgb, currentColor 75%, #0000)',
    'line-width': '2px',
    shadow: '3px 3px 0 #0008',
    'card-pattern': 'repeating-conic-gradient(#0002 0 25%, #0000 0 50%) 0 0 / 12px 12px',
    console: '#05082e',
    sound: 'square',
  },
  ornaments: `
::part(frame) {
  border: 3px solid #05082e;
  background: linear-gradient(#0000, color-mix(in srgb, var(--_shade) 55%, #0000)) border-box, var(--_surface);
  box-shadow: inset 0 0 0 3px var(--_text), inset 0 0 0 5px #0008;
}
::part(dialog) {
  border: 3px solid;
  background: linear-gradient(#0000, color-mix(in srgb, var(--_shade) 55%, #0000)), var(--_solid);
}
::part(title) { text-shadow: 2px 2px var(--_shade); }
::part(back) { outline: 0; }
::part(back)::before { width: 0.6em; clip-path: ${SWORD}; }
::part(console) { box-shadow: inset 0 0 0 3px #fff; }
::part(segment) { stroke-linejoin: miter; shape-rendering: crispEdges; }
::part(plate) { border: 3px solid var(--_text); background-image: none; }
::part(result) { letter-spacing: -0.06em; }`,
};

export const styles = themeSheet('retro', retro);
