// How a leaderboard or a test reaches a game. They may come from different files, so the names are strings and global symbols.
import type { Engine } from '../../core/engine.js';
import type { Rules, Setup, State, Terms } from '../../core/rules.js';
import type { GameRecord, Run } from '../../core/run.js';
import type { CleanCard } from '../../decks/model/card.js';
import type { Texts } from '../../locales/messages.js';
import type { Player } from '../game/player.js';
import type { View } from '../game/view.js';
import type { Insert } from './insert.js';

export const LINK = Symbol.for('playtag.link');

/** Fired on a game, without bubbling, when its rules, looks or phase may have changed. */
export const LINK_CHANGED = 'playtag-link';

/** A friend's game, to be played again. */
export interface Challenge {
  seed: string;
  variant: string;
}

export interface GameLink {
  rules: Rules;
  /** The game's own texts, in English. */
  texts?: Texts;
  /** The language that it speaks. */
  lang: string;
  /** The game in hand, and its setup. During practice, that is the finished game. */
  run?: Run;
  setup?: Setup;
  /** The terms of each way of playing, the author's own first. */
  variants(): Terms[];
  /** The variant that has these terms, if any. */
  variantOf(played: Terms): string | undefined;
  /** Whether this element's rules and deck give that game for its seed. */
  couldDeal(played: Setup): boolean;
  /** The game that a seed gives here. */
  setupFor(seed: string, variant: string): Setup;
  /** Deals this seed and variant from now on; `undefined` goes back to the element's own game. */
  challenge(challenge?: Challenge): void;
  /** Sets what `owner` adds to the game's screens. */
  insert(owner: Element, insert: Insert | undefined): void;
  /** Shows a finished game's end screen again. No event fires. */
  bringBack(record: GameRecord): void;
  /** A card game's whole deck. */
  cards?: readonly CleanCard[];
  /** The game's own view, to ask what a move meant. */
  view: Pick<View<State>, 'moveDetail' | 'unattended'>;
  /** Announces to screen readers. */
  say(text: string): void;
  /** For `playtag/testing`, which plays without waiting. */
  engine: Engine<State>;
  /** An outside game's. `playtag/testing` has those of the built-in games, so that their entries need not. */
  player?: Player<State>;
}
