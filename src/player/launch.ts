// How a page of the site gets a game going.
import { element } from './elements.js';
import type { Game } from './game.js';
import { ACTIVITIES_SCRIPT, gameScriptsOf } from './scripts.js';
import type { Stage } from './stage.js';

type Offer = typeof import('./activities/page.js');

/** `site` is the address that the paths are relative to. */
export function loadScripts(paths: string[], site: string): Promise<unknown[]> {
  return Promise.all(paths.map((path) => import(new URL(path, site).href))).catch(() => {
    throw new Error('The game did not load. Check your connection, and reload this page.');
  });
}

/** Gives what puts the game on a stage, until `signal` takes that stage away. */
export async function loadGame(game: Game, site: string): Promise<(stage: Stage, signal?: AbortSignal) => unknown> {
  const paths = gameScriptsOf(game);
  const offer = (await loadScripts(paths, site))[paths.indexOf(ACTIVITIES_SCRIPT)] as Offer | undefined;
  return (stage, signal) => (offer ? offer.offerActivities(stage, game, signal) : stage.show(game));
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
