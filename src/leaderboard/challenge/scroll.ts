// Takes a friend who has opened a link to where it leads, however long the page is.
import type { ReactiveElement } from 'lit';
import type { WatchedGame } from '../../shell/link/watcher.js';

/** A link that cannot be read names no game, so the first leaderboard in sight answers for all. */
export function isFirstOnPage(board: Element): boolean {
  const all = (board.getRootNode() as Document).querySelectorAll(board.localName);
  return [...all].find((each) => each.getClientRects().length) === board;
}

/** Shows the game, which has the news. If it is in play and so has none, the board's `line` has. */
export async function bringIntoView(
  board: ReactiveElement,
  game: WatchedGame | undefined,
  line: string,
): Promise<void> {
  await board.updateComplete;
  await (game as Partial<ReactiveElement> | undefined)?.updateComplete;
  game?.scrollIntoView({ block: 'start', behavior: 'instant' });
  // A game that is still loading will have a start screen.
  if (game && (game.phase ?? 'loading') === 'loading') return;
  const news = game?.shadowRoot?.querySelector('.challenge-box');
  (news?.closest('[part~=dialog]') ?? news ?? board.renderRoot.querySelector(line))?.scrollIntoView({
    block: 'nearest',
    behavior: 'instant',
  });
}
