// The page that plays the game in its own address.
import { element } from '../elements.js';
import type { Game } from '../game.js';
import { gameCodeIn, readLink } from '../link.js';
import { Stage } from '../stage.js';

/** Only those that the game has. */
async function loadElements({ tag, handIn, leaderboard }: Game): Promise<void> {
  const tags = [tag, handIn && 'game-report', leaderboard && 'game-leaderboard'].filter(Boolean);
  await Promise.all(tags.map((each) => import(new URL(`dist/${each}.js`, document.baseURI).href))).catch(() => {
    throw new Error('The game did not load. Check your connection, and reload this page.');
  });
}

const code = gameCodeIn(location.hash);

addEventListener('hashchange', () => gameCodeIn(location.hash) === code || location.reload());

try {
  if (code === undefined) throw new Error('This link holds no game. It may be cut off: ask for it again.');
  const game = await readLink(code);
  await loadElements(game);
  new Stage('play').show(game);
} catch (error) {
  const apology = element(
    'div',
    { class: 'apology' },
    element('h1', {}, 'This game cannot be opened'),
    element('p', { role: 'alert' }, (error as Error).message),
  );
  document.querySelector('main')?.replaceChildren(apology);
}
