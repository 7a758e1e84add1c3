// For a consumer's own browser tests. It registers no tag.
import { MOST_MOVES } from './core/record.js';
import type { Outcome } from './core/rules.js';
import { isCount } from './core/values.js';
import { PLAYERS } from './generated/players.js';
import type { GameEndDetail } from './shell/game/events.js';
import type { Player } from './shell/game/player.js';
import type { GameElement } from './shell/game-element.js';
import { LINK, LINK_CHANGED, type GameLink } from './shell/link/link.js';

/** Moves and waits together. A game that never ends would otherwise hang the test. */
const MOST_TURNS = 100_000;

/** It waits for events and never for time, so that it works under fake timers too. */
async function loaded(game: GameElement): Promise<void> {
  while (game.phase === 'loading')
    await new Promise((resolve) => game.addEventListener(LINK_CHANGED, resolve, { once: true }));
}

/** Continues the game in hand, or starts one if there is none. */
async function enterPlay(game: GameElement): Promise<void> {
  await loaded(game);
  if (game.phase === 'paused') game.resume();
  else if (game.phase !== 'playing') game.start();
  await loaded(game);
  if (game.error) throw new Error(`<${game.localName}> cannot be played. ${game.error.message}`);
}

function playerOf({ player, rules }: GameLink): Player<never> | undefined {
  return player ?? PLAYERS[rules.game];
}

/** Makes real moves, and puts the game's clock forward in place of waiting. Returns why it gave up, if it did. */
function playOut(link: GameLink, wanted: Outcome): string | undefined {
  const { engine } = link;
  const player = playerOf(link);
  const { run } = engine;
  // A listener may pause or reset the game on the way.
  for (let turn = 0; player && run && engine.run === run && engine.phase === 'playing'; turn++) {
    if (turn > MOST_TURNS || run.moveCount > MOST_MOVES) return 'its player does not bring it to an end';
    const { state, dueMs, moveCount } = run;
    const choice = player(state as never, wanted, run.durationMs);
    if (choice !== undefined && !isCount(choice?.move) && typeof choice?.move !== 'string')
      return `its player gave ${JSON.stringify(choice)}, and not { move } with a whole number from 0, or text`;
    const atMs = choice ? (choice.atMs ?? engine.nowMs) : dueMs;
    if (atMs === Infinity) return 'its rules do not allow that';
    if (atMs < dueMs) engine.play(choice?.move, atMs);
    else engine.play(undefined, dueMs);
    if (atMs < dueMs && run.state === state && run.moveCount === moveCount)
      return `its player chose the move ${choice?.move}, which its rules refuse`;
  }
  return undefined;
}

async function playTo(element: Element, wanted: Outcome): Promise<GameEndDetail> {
  const name = `<${element.localName}>`;
  if (!element.isConnected) throw new Error(`${name} has to be in the page to be played.`);
  if (element.localName.includes('-')) await customElements.whenDefined(element.localName);
  const game = element as GameElement;
  if (!game[LINK]) throw new Error(`${name} is not a game.`);
  if (!playerOf(game[LINK])) throw new Error(`${name} needs a "player" in its definition to be played.`);
  await enterPlay(game);

  let end: GameEndDetail | undefined;
  const onEnd = ({ detail }: CustomEvent<GameEndDetail>): void => void (end ??= detail);
  game.addEventListener('game-end', onEnd);
  const obstacle = playOut(game[LINK], wanted);
  game.removeEventListener('game-end', onEnd);
  await game.updateComplete;
  if (end?.outcome === wanted) return end;
  const cause = end ? `it was ${end.outcome}` : (obstacle ?? 'it was interrupted');
  throw new Error(`${name} could not be ${wanted}: ${cause}.`);
}

/** Plays a game to a win at once, with all of its events. Resolves to `game-end`'s detail once that has rendered. */
export function win(game: Element): Promise<GameEndDetail> {
  return playTo(game, 'won');
}

/** The same, to a loss. Pairs can be lost only with a `time-limit` or an `opponent`. */
export function lose(game: Element): Promise<GameEndDetail> {
  return playTo(game, 'lost');
}
