import type { State } from '../core/rules.js';
import { isCount } from '../core/values.js';
import type { SettingSet } from './element/settings.js';
import { plainButtonStyles } from './frame/plain-button-styles.js';
import { GameElement } from './game-element.js';
import type { Definition } from './game/definition.js';
import { gameSettings } from './game/game-settings.js';
import type { Game } from './game/game.js';
import type { View } from './game/view.js';
import { arrowKeys } from './game/arrow-keys.js';
import { byClass } from './input/arrows.js';
import { assembleGame, ownSettings, type DefineGame } from './assemble-game.js';

function checkSettings(definition: Definition): void {
  const { rules } = definition;
  if (!rules.options) throw new Error(`<${rules.game}>: its rules need "options", even if that is {}.`);
  const own = ownSettings(definition);
  const shared: SettingSet = gameSettings;
  const taken = Object.keys(own).find((name) =>
    name in shared ? own[name] !== shared[name] : name in GameElement.prototype,
  );
  if (taken) throw new Error(`<${rules.game}>: every game has a "${taken}" already. Give the option another name.`);
}

/** The game's view, with a clear error for each mistake that would otherwise show far from its cause. */
function checkedView(definition: Definition, game: Game): View<State> {
  const { play, start } = game;
  game.play = (move, atMs) => {
    if (!isCount(move) && !(typeof move === 'string' && definition.rules.playText))
      throw new TypeError(`A move is a whole number from 0, not ${move}. For text, the rules need "playText".`);
    play(move, atMs);
  };
  game.start = (how) => {
    if (how?.variant && !definition.variants?.[how.variant])
      throw new TypeError(`There is no variant "${how.variant}".`);
    start(how);
  };
  const view = definition.view(game);
  const render = view.render.bind(view);
  view.render = (state) => {
    const scene = render(state);
    if (!scene?.board) throw new TypeError('A view has to render { board }.');
    return scene;
  };
  return view;
}

/** Makes a game's element, registers it under `rules.game` unless that tag is taken, and returns its class. */
export const defineGame: DefineGame = (given) => {
  const definition = given as unknown as Definition;
  checkSettings(definition);
  return assembleGame({
    ...definition,
    styles: [plainButtonStyles, definition.styles ?? []],
    uses: [...(definition.uses ?? []), arrowKeys(byClass)],
    view: (game) => checkedView(definition, game),
  }) as never;
};
