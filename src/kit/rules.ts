// The half of `playtag/kit` that rules need. It brings no Lit and no DOM, and so neither does `playtag/rules`.
export { wholeDeck } from '../cards/dealing.js';
export { direction, questionsOf, sideOf } from '../cards/direction.js';
export { added, decimal, difficulty, flag, keyword, sizes, text, whole, withPresets } from '../core/options.js';
export { between, fingerprint, randomFor, shuffled } from '../core/random.js';
export { asList, range, sameContent, sum, toMs } from '../core/values.js';
export { faceKey } from '../decks/model/card.js';
export { beatsAt, beatTimeMs, COUNT_IN_BEATS, pulseMs, SHORTEST_FLASH_MS, tempo } from '../sound/beat.js';

export type { CardRules, Deal, Dealing, Draft } from '../cards/dealing.js';
export type { Direction, Question } from '../cards/direction.js';
export type { Difficulty, Option, OptionSet, ValuesOf } from '../core/options.js';
export type { Random } from '../core/random.js';
export type { Move, Rules, Setup, State } from '../core/rules.js';
export type { CleanCard, Face } from '../decks/model/card.js';
export type { Player } from '../shell/game/player.js';
