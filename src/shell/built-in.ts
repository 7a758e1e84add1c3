// What a built-in game's entry puts it together with. Each names only what it uses, and so carries no more.
export { arrowKeys } from './game/arrow-keys.js';
export { inGrid, inLanes, inRing } from './input/arrows.js';
export { assembleGame } from './assemble-game.js';
