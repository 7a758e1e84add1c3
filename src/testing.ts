// For a consumer's own browser tests. It registers no tag.
import type { Outcome } from './core/rules.js';
import { PLAYERS } from './generated/players.js';
import type { GameEndDetail } from './shell/game/events.js';
import type { GameElement } from './shell/game-element.js';
import { LINK, LINK_CHANGED, type GameLink } from './shell/link/link.js';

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

/** Makes real moves, and puts the game's clock forward in place of waiting. */
function playOut({ rules, engine }: GameLink, wanted: Outcome): void {
  const player = PLAYERS[rules.game];
  const { run } = engine;
  // A listener may pause or reset the game on the way.
  while (player && run && engine.run === run && engine.phase === 'playing') {
    const choice = player(run.state as never, wanted, run.durationMs);
    const atMs = choice ? (choice.atMs ?? engine.nowMs) : run.dueMs;
    if (atMs === Infinity) return;
    if (atMs < run.dueMs) engine.play(choice?.move, atMs);
    else engine.play(undefined, run.dueMs);
  }
}

async function playTo(element: Element, wanted: Outcome): Promise<GameEndDetail> {
  const name = `<${element.localName}>`;
  if (!element.isConnected) throw new Error(`${name} has to be in the page to be played.`);
  if (element.localName.includes('-')) await customElements.whenDefined(element.localName);
  const game = element as GameElement;
  if (!PLAYERS[game[LINK]?.rules.game]) throw new Error(`${name} is not one of the built-in games.`);
  await enterPlay(game);

  let end: GameEndDetail | undefined;
  const onEnd = ({ detail }: CustomEvent<GameEndDetail>): void => void (end ??= detail);
  game.addEventListener('game-end', onEnd);
  playOut(game[LINK], wanted);
  game.removeEventListener('game-end', onEnd);
  await game.updateComplete;
  if (end?.outcome === wanted) return end;
  const cause = end
    ? `it was ${end.outcome}`
    : game.phase === 'playing'
      ? 'its rules do not allow that'
      : 'it was interrupted';
  throw new Error(`${name} could not be ${wanted}: ${cause}.`);
}

/** Plays a built-in game to a win at once, with all of its events. Resolves to `game-end`'s detail once that has rendered. */
export function win(game: Element): Promise<GameEndDetail> {
  return playTo(game, 'won');
}

/** The same, to a loss. Pairs can be lost only with a `time-limit` or an `opponent`. */
export function lose(game: Element): Promise<GameEndDetail> {
  return playTo(game, 'lost');
}
