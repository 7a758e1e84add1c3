export type { Phase } from '../core/engine.js';
export type { GameError } from '../core/errors.js';
export type { Difficulty } from '../core/options.js';
export type { Outcome } from '../core/rules.js';
export type { GameRecord, GameResult } from '../core/run.js';
export type { Card, Cards, Face, Rows } from '../decks/model/card.js';
export type * from '../generated/stats.js';
export type { Message, MessageKey, Messages } from '../locales/messages.js';
export type { GameEndDetail, GameEventMap, GameMoveDetail } from '../shell/game/events.js';
export type { Theme } from '../theme/colours.js';
export type { Beat } from '../sound/beat.js';

// What an element's type is made of. A program that writes declarations has to be able to name each.
export type { CardSettings } from '../cards/settings.js';
export type { FaceRenderer } from '../cards/face.js';
export type { GameClass } from '../shell/assemble-game.js';
export type { GameElement } from '../shell/game-element.js';
export type { GameSettings } from '../shell/game/game-settings.js';
