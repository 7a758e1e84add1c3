// How a page of the site gets a game going.
import { element } from './elements.js';
import type { Game } from './game.js';
import { ACTIVITIES_SCRIPT, scriptsOf } from './scripts.js';
import type { Stage } from './stage.js';

type Offer = typeof import('./activities/page.js');

/** Gives what puts the game on a stage. `site` is the address that the scripts are relative to. */
export async function loadGame(game: Game, site: string): Promise<(stage: Stage) => unknown> {
  const paths = scriptsOf(game);
  const modules: unknown[] = await Promise.all(paths.map((path) => import(new URL(path, site).href))).catch(() => {
    throw new Error('The game did not load. Check your connection, and reload this page.');
  });
  const offer = modules[paths.indexOf(ACTIVITIES_SCRIPT)] as Offer | undefined;
  return (stage) => (offer ? offer.offerActivities(stage, game) : stage.show(game));
}

export function apologise({ message }: Error): void {
  const apology = element(
    'div',
    { class: 'apology', lang: 'en' },
    element('h1', {}, 'This game cannot be opened'),
    element('p', { role: 'alert' }, message),
  );
  document.querySelector('main')?.replaceChildren(apology);
}
