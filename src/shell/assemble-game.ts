import type { CSSResultArray } from 'lit';
import type { State } from '../core/rules.js';
import { themeStyles } from '../theme/theme.js';
import { boxStyles } from './element/box-styles.js';
import { define } from './element/define.js';
import { expose, type Exposed } from './element/kit-element.js';
import type { SettingSet } from './element/settings.js';
import { frameStyles } from './frame/frame-styles.js';
import { shapeStyles } from './frame/shape-styles.js';
import { GameElement } from './game-element.js';
import type { Definition } from './game/definition.js';
import type { Feature, SettingsFrom } from './game/feature.js';
import { gameSettings, type GameSettings } from './game/game-settings.js';

/** A game's element, with a property for each of its attributes. */
export type GameClass<Options, Stats, Settings> = Exposed<
  GameElement<Options, Stats> & GameSettings & Options & Settings
> & { styles: CSSResultArray };

export type DefineGame = <
  S extends State,
  Options extends object,
  Stats extends object = object,
  Settings = unknown,
  const Uses extends readonly Feature[] = [],
>(
  game: Definition<S, Options, Stats, Settings, Uses>,
) => GameClass<Options, Stats, Settings & SettingsFrom<Uses>>;

/** The attributes that a game has besides those of every game. */
export function ownSettings({ rules, uses = [], settings }: Definition): SettingSet {
  return Object.assign({}, ...uses.map((feature) => feature.settings), rules.options, settings);
}

/** `defineGame` for a built-in game's own file: it does not check the definition, and has only the features that are named. */
export const assembleGame: DefineGame = (game) => {
  const definition = game as unknown as Definition;
  const { rules, styles = [], uses = [] } = definition;

  class Game extends GameElement {
    static override styles = [
      ...themeStyles,
      boxStyles,
      frameStyles,
      shapeStyles,
      uses.map((feature) => feature.styles ?? []),
      styles,
    ];

    constructor() {
      super(definition);
    }
  }
  expose(Game, { ...gameSettings, ...ownSettings(definition) });
  define(rules.game, Game);
  return Game as never;
};

/** Gives a game's element methods of its own. */
export function withMethods<Options, Stats, Settings, Methods extends object>(
  game: GameClass<Options, Stats, Settings>,
  methods: Methods,
): GameClass<Options, Stats, Settings & Methods> {
  Object.assign(game.prototype, methods);
  return game as never;
}
