// The page that plays the game in its own address.
import { apologise, loadGame, loadScripts } from '../launch.js';
import { gameCodeIn, readLink } from '../link.js';
import { companionScriptsOf } from '../scripts.js';
import { Stage } from '../stage.js';

const code = gameCodeIn(location.hash);

addEventListener('hashchange', () => gameCodeIn(location.hash) === code || location.reload());

try {
  if (code === undefined) throw new Error('This link holds no game. It may be cut off: ask for it again.');
  const [game, site] = [await readLink(code), document.baseURI];
  const [putOn] = await Promise.all([loadGame(game, site), loadScripts(companionScriptsOf(game), site)]);
  await putOn(new Stage('play'));
} catch (error) {
  apologise(error as Error);
}
