// What it takes to write a game. The built-in games use nothing else, and every name here is public for good.
export { css, html, nothing, svg } from 'lit';
export { keyed } from 'lit/directives/keyed.js';

export * from './kit/rules.js';
export { cards } from './cards/cards.js';
export { cardStyle } from './cards/ruler.js';
export { quietButtonStyles } from './cards/quiet-button-styles.js';
export { studyStyles } from './cards/study-styles.js';
export { learnedFigure, progressBar, reviewScreen } from './cards/study.js';
export { part } from './core/part.js';
export { saveFile } from './core/save-file.js';
export { registerTranslation } from './locales/registry.js';
export { withMethods } from './shell/assemble-game.js';
export { defineGame } from './shell/define-game.js';
export { afterPaint } from './shell/game/after-paint.js';
export { withStore, type Store, type StoreHost, type StoreTools } from './shell/game/with-store.js';
export { stepsOnBeat, tapsOnBeat, type BeatTools } from './shell/game/on-beat.js';
export { ordered } from './shell/game/ordered.js';
export { listenToPads, stampOf } from './shell/input/pad-input.js';
export { declareTokens } from './theme/declare-tokens.js';
export { BAD, GOOD, MISS, SIGNAL, TAP, TICK } from './sound/effects.js';

export type { TemplateResult } from 'lit';
export type { DealtFace } from './cards/face.js';
export type { CardTools, Tile } from './cards/card-tools.js';
export type { Place } from './cards/piece.js';
export type { Ruler } from './cards/ruler.js';
export type { Game } from './shell/game/game.js';
export type { Figure, Scene, Screen, Size, Status, View } from './shell/game/view.js';
export type { Source } from './shell/input/pad-input.js';
export type { Note } from './sound/synth.js';
export type * from './types/public.js';
