export type { Phase } from '../core/engine.js';
export type { Difficulty } from '../core/options.js';
export type { Outcome } from '../core/rules.js';
export type { GameRecord, GameResult } from '../core/run.js';
export type { Card, Face } from '../decks/model/card.js';
export type * from '../generated/stats.js';
export type { Message, MessageKey, Messages } from '../locales/messages.js';
export type { GameEndDetail, GameError, GameEventMap, GameMoveDetail } from './game/events.js';
export type { Theme } from './element/kit-element.js';
export type { Beat } from '../sound/beat.js';

// What an element's type is made of. A program that writes declarations has to be able to name each.
export type { CardSettings } from '../cards/cards.js';
export type { FaceRenderer } from '../cards/face.js';
export type { GameClass } from './define-game.js';
export type { GameElement } from './game-element.js';
export type { GameSettings } from './game/game-settings.js';
