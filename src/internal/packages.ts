// What the builder needs to read an Anki package, besides the steps of reading any table.
export { faceOf } from '../decks/dom/markup.js';
export { wordsOf } from '../decks/dom/words.js';
export { isAnkiPackage } from '../decks/formats/file.js';
export { isProblem, problem } from '../decks/model/problem.js';

export type Unzip = typeof import('../decks/formats/unzip.js');
