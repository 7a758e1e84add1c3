// The page that plays the game in its own address.
import { choiceOf, gamesIn } from '../activities/offer.js';
import { element } from '../elements.js';
import type { Game } from '../game.js';
import { gameCodeIn, readLink } from '../link.js';
import { Stage } from '../stage.js';

type Offer = typeof import('../activities/page.js');

function load(path: string): Promise<unknown> {
  return import(new URL(path, document.baseURI).href).catch(() => {
    throw new Error('The game did not load. Check your connection, and reload this page.');
  });
}

/** It loads only what the game has. */
async function play(game: Game): Promise<void> {
  const kinds = gamesIn(game).map(({ tag }) => tag);
  const tags = [...kinds, game.handIn && 'game-report', game.leaderboard && 'game-leaderboard'].filter(Boolean);
  const [offer] = await Promise.all([
    choiceOf(game).length ? (load('scripts/activities.js') as Promise<Offer>) : undefined,
    ...tags.map((tag) => load(`dist/${tag}.js`)),
  ]);
  const stage = new Stage('play');
  if (offer) await offer.offerActivities(stage, game);
  else stage.show(game);
}

const code = gameCodeIn(location.hash);

addEventListener('hashchange', () => gameCodeIn(location.hash) === code || location.reload());

try {
  if (code === undefined) throw new Error('This link holds no game. It may be cut off: ask for it again.');
  await play(await readLink(code));
} catch (error) {
  const apology = element(
    'div',
    { class: 'apology' },
    element('h1', {}, 'This game cannot be opened'),
    element('p', { role: 'alert' }, (error as Error).message),
  );
  document.querySelector('main')?.replaceChildren(apology);
}
