import { Need } from '../../core/need.js';
import type { Part } from '../../core/part.js';
import type { Feature } from './feature.js';
import type { Game } from './game.js';

export interface OnDemand<Module> {
  /** The part, while it is wanted. There is no game until it has come. */
  loaded(): Module | undefined;
}

/** For a game's `uses`: code that only some of its attributes or decks call for. */
export function onDemand<Settings, Module, Tools>(
  when: (settings: Settings, game: Game & Tools) => unknown,
  code: Part<Module>,
): Feature<unknown, OnDemand<Module>> {
  return {
    attach({ settings, game, changed }) {
      const need = new Need(code, changed);
      const wanted = (): unknown => when(settings.values as Settings, game as Game & Tools);
      return {
        tools: { loaded: () => (wanted() ? need.get() : undefined) },
        obstacle: () => (wanted() && !need.get() ? need.obstacle : undefined),
        retry: () => need.retry(),
      };
    },
  };
}
