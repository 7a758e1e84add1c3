// What it takes to write a game of your own. Every name here is public for good.
export { css, html, nothing, svg } from 'lit';
export { cards } from './cards/cards.js';
export { cardStyle } from './cards/ruler.js';
export { added, decimal, flag, keyword, sizes, whole, withPresets } from './core/options.js';
export { between, randomFor, shuffled } from './core/random.js';
export { faceKey } from './decks/model/card.js';
export { registerTranslation } from './locales/registry.js';
export { defineGame } from './shell/define-game.js';
export { BAD, GOOD, MISS, TAP } from './sound/effects.js';

export type { CardTools, Tile } from './cards/game-cards.js';
export type { CardRules, Dealing } from './cards/dealing.js';
export type { Ruler } from './cards/ruler.js';
export type { ValuesOf } from './core/options.js';
export type { CleanCard } from './decks/model/card.js';
export type { Rules, Setup, State } from './core/rules.js';
export type { Game } from './shell/game/game.js';
export type * from './types/public.js';
export type { Scene, Screen, Size, Status, View } from './shell/game/view.js';
