import type { CSSResultGroup } from 'lit';
import type { OptionSet } from '../../core/options.js';
import type { Rules, State } from '../../core/rules.js';
import type { Texts } from '../../locales/messages.js';
import type { Feature, SettingsFrom, ToolsFrom } from './feature.js';
import type { Game } from './game.js';
import type { Player } from './player.js';
import type { View } from './view.js';

/** A whole game. */
export interface Definition<
  S extends State = State,
  Options = object,
  Stats extends object = object,
  Settings = unknown,
  Uses extends readonly Feature[] = readonly Feature[],
> {
  rules: Rules<S, Options, Stats>;
  /** Called once for each element. */
  view(game: Game<S, Options & Settings & SettingsFrom<Uses>> & ToolsFrom<Uses>): View<S>;
  styles?: CSSResultGroup;
  /** In English. `name` and `help` are for the frame. */
  texts?: Texts;
  uses?: Uses;
  /** Its point is its grade. Its end screen shows that, says "You win!" only at 100, and is left only by its buttons. */
  study?: boolean;
  /** Attributes that are not rules: they stay out of records, and changing one does not start over. */
  settings?: OptionSet<Settings>;
  /** Other ways to play, as the options that each changes. A variant's name is also the key of its text. */
  variants?: Record<string, Partial<NoInfer<Options>>>;
  /** Lets `win()` and `lose()` of `playtag/testing` play it. */
  player?: Player<NoInfer<S>>;
}
