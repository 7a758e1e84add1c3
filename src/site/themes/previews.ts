// The games on show, each played to a state by its own player.
import { lose, win } from '../../testing.js';

export const STATES = { playing: 'In play', ready: 'Ready', paused: 'Paused', won: 'Won', lost: 'Lost' };
export type StateName = keyof typeof STATES;

type Game = HTMLElement & { phase: string; updateComplete: Promise<unknown>; pause(): void; resume(): void };

const MOVES_IN = 3;
/** Long enough for a wrong pair of cards to be put back. */
const SETTLE_MS = 1200;

function made(tag: string, attributes: Record<string, string>): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function newGame(tag: string): Game {
  return made(tag, { seed: 'theme', muted: '', 'no-storage': '' }) as Game;
}

async function playSome(game: Game): Promise<void> {
  let moves = 0;
  const count = (): unknown => ++moves === MOVES_IN && game.pause();
  game.addEventListener('game-move', count);
  // The pause cuts it short, which is the point.
  await win(game).catch(() => {});
  game.removeEventListener('game-move', count);
}

/** Where cards are chosen in pairs, this leaves a miss and a chosen card beside the matched ones. */
async function makeMarks(game: Game): Promise<void> {
  for (const [place, waitMs] of [
    [0, 0],
    [-1, SETTLE_MS],
    [1, 0],
  ]) {
    await game.updateComplete;
    const open = game.shadowRoot?.querySelectorAll<HTMLElement>('[part~=card][aria-pressed]:not([aria-disabled])');
    [...(open ?? [])].at(place)?.click();
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

/** A game pauses out of view, so it is posed and resumed when it is seen. */
function keepInPlay(game: Game): void {
  let isMarked = false;
  const observer = new IntersectionObserver((changes) => {
    if (!game.isConnected) observer.disconnect();
    if (!changes.at(-1)?.isIntersecting) return;
    // The game's own observer has to have its say first.
    setTimeout(() => {
      if (game.phase === 'paused') game.resume();
      if (!isMarked) makeMarks(game);
      isMarked = true;
    });
  });
  observer.observe(game);
}

const POSES: Record<StateName, (game: Game) => unknown> = {
  ready: () => {},
  playing: (game) => playSome(game).then(() => keepInPlay(game)),
  paused: playSome,
  won: win,
  lost(game) {
    if ('timeLimit' in game) game.timeLimit = 60;
    game.setAttribute('no-restart', '');
    // Not every game can be lost.
    return lose(game).catch(() => win(game));
  },
};

export class Previews {
  readonly element = made('div', { class: 'previews', role: 'region', 'aria-label': 'The games', tabindex: '0' });
  /** It has ended, for the leaderboard and the report, and it stays through every change of state. */
  readonly ended = newGame('match-board');
  readonly #tags: string[];
  #games: Game[] = [];
  #theme = '';

  constructor(tags: string[]) {
    this.#tags = tags;
    const beside = made('div', { class: 'beside' });
    beside.append(
      made('game-leaderboard', { for: 'ended' }),
      made('game-report', { for: 'ended', download: '', 'pass-grade': '50' }),
    );
    this.ended.id = 'ended';
    this.element.append(this.ended, beside);
  }

  /** Call once it is in the page. */
  async show(state: StateName): Promise<void> {
    await Promise.all(this.#tags.map((tag) => customElements.whenDefined(tag)));
    for (const game of this.#games) game.remove();
    this.#games = this.#tags.map(newGame);
    this.element.prepend(...this.#games);
    this.dress(this.#theme);
    if (this.ended.phase !== 'won') win(this.ended);
    for (const game of this.#games) POSES[state](game);
  }

  /** `tokens` is declarations of CSS. Without it they stay. */
  dress(theme: string, tokens?: string): void {
    this.#theme = theme;
    if (tokens !== undefined) this.element.style.cssText = tokens;
    for (const game of [...this.#games, this.ended])
      if (theme) game.setAttribute('theme', theme);
      else game.removeAttribute('theme');
  }
}
