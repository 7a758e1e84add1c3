// The page that plays the game in its own address.
import { apologise, loadGame } from '../launch.js';
import { gameCodeIn, readLink } from '../link.js';
import { Stage } from '../stage.js';

const code = gameCodeIn(location.hash);

addEventListener('hashchange', () => gameCodeIn(location.hash) === code || location.reload());

try {
  if (code === undefined) throw new Error('This link holds no game. It may be cut off: ask for it again.');
  const putOn = await loadGame(await readLink(code), document.baseURI);
  await putOn(new Stage('play'));
} catch (error) {
  apologise(error as Error);
}
