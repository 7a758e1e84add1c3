import { activate, endOf, mount, part, parts, rendered, sinon, textOf, until } from './page.js';
import { cardName, pressNewCards, shortGame, win } from './players.js';

export async function page(tag = 'clicky-deck', attributes = '', boardAttributes = '') {
  const game = await mount(
    `${shortGame(tag, `id="game" ${attributes}`)}<game-leaderboard for="game" ${boardAttributes}></game-leaderboard>`,
  );
  return { game, board: game.nextElementSibling };
}

export const entries = (board) =>
  parts(board, 'entry').map((entry) =>
    [...entry.children]
      .slice(1, 3)
      .map((cell) => cell.textContent)
      .join(' '),
  );

export function fill(field, text) {
  field.value = text;
  field.dispatchEvent(new Event('input'));
}

export const typeName = (board, name) => fill(part(board, 'name'), name);

export async function save(board, name) {
  await rendered();
  typeName(board, name);
  await activate(part(board, 'save'));
}

/** Plays a game of clicky to this score. */
export async function loseWith(game, score) {
  game.start();
  await rendered();
  const [name] = await pressNewCards(game, score);
  await activate(parts(game, 'card').find((card) => cardName(card) === name));
}

export async function rename(board, name, newName) {
  await activate(parts(board, 'rename').find((button) => button.ariaLabel === `Rename ${name}`));
  fill(part(board, 'new-name'), newName);
  await activate(part(board, 'save-name'));
}

/** Has "Challenge a friend" copy its link. Returns the clipboard's stub. */
export function stubSharing() {
  Object.defineProperty(navigator, 'share', { value: undefined, configurable: true });
  return sinon.stub(navigator.clipboard, 'writeText').resolves();
}

/** Plays a game, takes its link and leaves the page. */
export async function challengeFrom(tag, attributes, name = '<b>Zoë</b>', play = win) {
  const { game, board } = await page(tag, attributes);
  await play(game);
  typeName(board, name);
  await activate(part(board, 'share'));
  await until(() => part(board, 'link'));
  const result = { url: part(board, 'link').value, ...endOf(game) };
  game.parentNode.remove();
  localStorage.clear();
  return result;
}

export async function open(url, ...where) {
  history.replaceState(null, '', url);
  const opened = await page(...where);
  await until(() => part(opened.board, 'challenge') || textOf(opened.board, 'status'));
  return opened;
}
