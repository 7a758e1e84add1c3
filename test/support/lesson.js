// A small homework page.
import { publish, script } from './e2e.js';

export const WORDS = { sun: 'sol', 'año nuevo': 'new year', '=1+1': '@two, "2"', süß: '甘い' };
const DECK = `<dl>${Object.entries(WORDS)
  .map(([prompt, answer]) => `<dt>${prompt}<dd>${answer}`)
  .join('')}</dl>`;
export const lessonPage = (attributes = 'scorm pass-grade="75"', game = 'save-progress in-order') =>
  publish(
    `${script()}<match-board id="words" ${game}>${DECK}</match-board><game-report for="words" ${attributes}></game-report>`,
  );
