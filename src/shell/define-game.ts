import type { CSSResultArray } from 'lit';
import type { State } from '../core/rules.js';
import { themeStyles } from '../theme/theme.js';
import { boxStyles } from './element/box.js';
import { define } from './element/define.js';
import type { Definition } from './game/definition.js';
import type { Feature, SettingsFrom } from './game/feature.js';
import { frameStyles } from './frame/frame-styles.js';
import { GameElement } from './game-element.js';
import { gameSettings, type GameSettings } from './game/game-settings.js';
import { expose, type Exposed } from './element/kit-element.js';
import type { SettingSet } from './element/settings.js';
import { shapeStyles } from './frame/shape-styles.js';

/** A game's element, with a property for each of its attributes. */
export type GameClass<Options, Stats, Settings> = Exposed<
  GameElement<Options, Stats> & GameSettings & Options & Settings
> & { styles: CSSResultArray };

function settingsOf({ rules, uses = [], settings }: Definition): SettingSet {
  if (!rules.options) throw new Error(`<${rules.game}>: its rules need "options", even if that is {}.`);
  const own: SettingSet = Object.assign({}, ...uses.map((feature) => feature.settings), rules.options, settings);
  const shared: SettingSet = gameSettings;
  const taken = Object.keys(own).find((name) =>
    name in shared ? own[name] !== shared[name] : name in GameElement.prototype,
  );
  if (taken) throw new Error(`<${rules.game}>: every game has a "${taken}" already. Give the option another name.`);
  return { ...shared, ...own };
}

/** Makes a game's element, registers it under `rules.game` unless that tag is taken, and returns its class. */
export function defineGame<
  S extends State,
  Options extends object,
  Stats extends object = object,
  Settings = unknown,
  const Uses extends readonly Feature[] = [],
>(game: Definition<S, Options, Stats, Settings, Uses>): GameClass<Options, Stats, Settings & SettingsFrom<Uses>> {
  const definition = game as unknown as Definition;
  const { rules, styles = [], uses = [] } = definition;

  class Game extends GameElement {
    static override styles = [
      ...themeStyles,
      boxStyles,
      frameStyles,
      shapeStyles,
      ...uses.flatMap((feature) => feature.styles ?? []),
      styles,
    ];

    constructor() {
      super(definition);
    }
  }
  expose(Game, settingsOf(definition));
  define(rules.game, Game);
  return Game as never;
}
