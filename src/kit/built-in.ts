// What a built-in game's entry puts it together with. Each names only what it uses, and so carries no more.
export { cardColourTools, formerDeckTools, gridTools, layoutTools, thumbnailTools } from '../cards/tool-sets.js';
export { loneCardTools } from '../cards/lone-card.js';
export { practiceTools } from '../cards/practice.js';
export { cardsWith } from '../cards/cards.js';
export { animals, times } from '../decks/model/built-in.js';
export { part } from '../core/part.js';
export { onDemand } from '../shell/game/on-demand.js';
export { arrowKeys } from '../shell/game/arrow-keys.js';
export { inGrid, inLanes, inRing } from '../shell/input/arrows.js';
export { assembleGame } from '../shell/assemble-game.js';
