// What only some games need, such as cards. A game names its features in `uses`.
import type { CSSResultGroup, ReactiveElement } from 'lit';
import type { Engine } from '../../core/engine.js';
import type { Failure } from '../../core/errors.js';
import type { OptionSet } from '../../core/options.js';
import type { Rules, Setup, State, Terms } from '../../core/rules.js';
import type { CleanCard } from '../../decks/model/card.js';
import type { Texts } from '../../locales/messages.js';
import type { GameMusic } from '../../sound/game-music.js';
import type { Speaker } from '../../sound/speaker.js';
import type { Game } from './game.js';
import type { Language } from '../element/language.js';
import type { Settings } from '../element/settings.js';
import type { Size } from './view.js';

/** Why there can be no game just now. */
export type Obstacle = 'loading' | Failure | undefined;

/** What a feature may use of one element. */
export interface Host {
  element: ReactiveElement;
  rules: Rules;
  game: Game;
  settings: Settings;
  language: Language;
  speaker: Speaker;
  music: GameMusic;
  engine: Engine<State>;
  /** As the game's definition says. */
  study?: boolean;
  /** Call when an obstacle or the terms may have changed. `quietly` leaves it until the game is next looked at. */
  changed(quietly?: boolean): void;
  /** Call when the board has to be arranged anew at the next render. */
  refit(): void;
}

/** A feature at work on one element. */
export interface Attachment<Tools = object> {
  /** Added to the view's `game`. */
  tools?: Tools;
  /** The deck, if it holds one. */
  readonly cards?: readonly CleanCard[];
  settingChanged?(name: string): void;
  obstacle?(): Obstacle;
  /** Adjusts the terms that the attributes ask for. */
  terms?(asked: Terms): Terms;
  /** Completes a setup. It must have no effects. */
  deal?(setup: Setup): Setup;
  /** Makes ready to show a setup. Returns a promise if it has to load something first. */
  prepare?(setup: Setup): Promise<unknown> | undefined;
  /** Returns a promise if that setup lacks something that it could be shown without. `start()` waits for it. */
  pending?(): Promise<unknown> | undefined;
  /** Asks again for whatever failed to download. */
  retry?(): void;
  /** More fields for `game-end`. */
  endDetail?(state: State): object | undefined;
  /** What it shows under the board. */
  render?(): unknown;
  /** What it adds to the end screen. */
  renderEnd?(): unknown;
  /** As a view's `fit`. */
  fit?(board: HTMLElement, room: Size): number | undefined;
}

export interface Feature<Values = unknown, Tools = unknown> {
  settings?: OptionSet<Values>;
  styles?: CSSResultGroup;
  texts?: Texts;
  attach(host: Host): Attachment<Tools>;
}

/** All the settings of a list of features. */
export type SettingsFrom<Uses> = Uses extends readonly [Feature<infer Values, unknown>, ...infer Rest]
  ? Values & SettingsFrom<Rest>
  : unknown;

/** All the tools of a list of features. */
export type ToolsFrom<Uses> = Uses extends readonly [{ attach(host: Host): Attachment<infer Tools> }, ...infer Rest]
  ? Tools & ToolsFrom<Rest>
  : unknown;
