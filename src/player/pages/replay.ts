// The page in which a board's owner watches a game, move by move and in its own time.
import { DECK_NAMES, builtInCards, deckFingerprint } from '../../internal/decks.js';
import { LINK, LINK_CHANGED, type GameLink } from '../../internal/games.js';
import { readSetup, Run, type GameRecord } from '../../internal/results.js';
import { playedAs } from '../activities/offer.js';
import { fromData } from '../data.js';
import { newGame, ON, withSettings, type Game } from '../game.js';
import { PROFILES, type Tag } from '../kinds.js';
import { newRow } from '../rows.js';
import { Stage } from '../stage.js';

/** Enough for the largest board of any game. */
const STAND_INS = 220;
/** A move's timer has to come before that of a step which is due just after it. */
const LEAD_MS = 4;
const LOOK_AGAIN_MS = 250;

/** For a record whose deck the server does not have, the cards are numbered. */
function standInFor({ game, options, deck }: GameRecord): Game {
  const tag = game as Tag;
  const builtIn = DECK_NAMES.find((name) => deckFingerprint(builtInCards(name), '') === deck);
  const hasBacks = ['answer', 'typed'].includes(PROFILES[tag].cards?.backs ?? '');
  const rows = Array.from({ length: builtIn ? 0 : STAND_INS }, (_, card) =>
    newRow({ text: String(card + 1) }, hasBacks ? { text: `Answer ${card + 1}` } : {}),
  );
  const values = Object.entries(options).map(([name, value]) => [
    name,
    value === true ? ON : String(value === false ? '' : (value ?? '')),
  ]);
  const bare = { ...newGame(), tag, rows };
  return { ...bare, ...withSettings(bare, { ...Object.fromEntries(values), deck: builtIn }) };
}

async function linkOf(board: HTMLElement & { phase?: string }): Promise<GameLink> {
  while (board.phase === 'loading')
    await new Promise((resolve) => board.addEventListener(LINK_CHANGED, resolve, { once: true }));
  return Reflect.get(board, LINK);
}

async function watch({ record, game: data }: { record: GameRecord; game?: object }): Promise<void> {
  const game = data ? playedAs(fromData(data), record.game as Tag) : standInFor(record);
  const settings = withSettings(game, { seed: record.seed, muted: ON, noHelp: ON, noRestart: ON });
  const board = new Stage('preview').show({ ...game, ...settings, handIn: false, leaderboard: false });
  board.inert = true;
  const { engine, rules } = await linkOf(board);
  // The record's own deal decides, and its moves alone are played: a view makes some by itself.
  engine.load('ready', new Run(rules, readSetup(rules, record)));
  const play = engine.play.bind(engine);
  engine.play = () => {};
  engine.start();
  for (const [atMs, move] of record.moves) {
    while (engine.phase === 'paused' || engine.nowMs < atMs - LEAD_MS) {
      if (!document.hidden) engine.resume();
      const waitMs = engine.running ? Math.min(atMs - LEAD_MS - engine.nowMs, LOOK_AGAIN_MS) : LOOK_AGAIN_MS;
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
    play(move, atMs);
  }
}

addEventListener('playtag-show', (event) => watch((event as CustomEvent).detail), { once: true });
