// A published game's counts, shared leaderboard and prize.
import { LINK, LINK_CHANGED, START_OF, type GameLink } from '../../internal/games.js';
import type { GameRecord, Store } from '../../internal/results.js';
import type { Attributes } from '../../player/attributes.js';
import { element } from '../../player/elements.js';
import type { Campaign } from '../../player/stage.js';
import { earnsPrize, type Offer } from '../campaign.js';
import type { PageData } from '../protocol.js';
import { claimForm } from './claim-form.js';
import { post } from './post.js';
import { Timing } from './timing.js';

export class PageCampaign implements Campaign {
  readonly leaderboard: Attributes;
  readonly #data: PageData;
  readonly #timing: Timing;
  readonly #note: HTMLElement;
  readonly #ending: HTMLElement;
  /** Leads back to a win that was left before its prize was claimed. */
  readonly #reminder: HTMLElement;
  readonly #followed = new WeakSet<HTMLElement>();
  #prize: Offer['prize'];
  #unclaimed?: { board: HTMLElement; record: GameRecord };
  /** The finished game that was looked at last. */
  #ended?: unknown;

  constructor(data: PageData, { sharesBoard, page, prize }: Offer, store: Store) {
    const { address, words } = data;
    this.#data = data;
    this.#note = element('p', { slot: 'header', class: 'prize-note', role: 'status', lang: words.lang });
    this.#ending = element('div', { slot: 'prize', class: 'prize', lang: words.lang, tabindex: '-1' });
    this.#reminder = element(
      'button',
      { slot: 'header', class: 'prize-note', lang: words.lang, hidden: '' },
      words.claim,
    );
    this.#reminder.addEventListener('click', () => this.#bringBackWin());
    this.leaderboard = {
      // The next player may be at the same screen.
      'no-remove': sharesBoard ? '' : undefined,
      src: sharesBoard ? address.replace('/g/', '/games/') : undefined,
      'challenge-page': (parent !== window && page) || undefined,
    };
    this.#timing = new Timing(address, store, (answer) => answer.outcome === 'done' && this.#offer(answer.prize));
    this.#offer(prize);
    document.documentElement.toggleAttribute('data-shared-board', sharesBoard);
    post(address, 'views');
  }

  /** Gives what it has to show inside that game. */
  follow(board: HTMLElement): HTMLElement[] {
    if (!this.#followed.has(board)) {
      board.addEventListener('game-start', (event) => this.#timing.started((event as CustomEvent).detail.seed));
      // The first is for an end that is left at once, and the second for one that a reload brings back.
      for (const type of ['game-end', LINK_CHANGED]) board.addEventListener(type, () => this.#look(board));
    }
    this.#followed.add(board);
    Reflect.set(board, START_OF, this.#timing.startOf);
    return [this.#note, this.#reminder, this.#ending];
  }

  #offer(prize: Offer['prize']): void {
    const { words } = this.#data;
    this.#prize = prize;
    const lead = prize?.leastScore === null ? words.prizeForWin : words.prizeForScore;
    const score = prize?.leastScore?.toLocaleString(words.lang) ?? '';
    const text = !prize
      ? ''
      : prize.isLeft
        ? lead.replace('{score}', score).replace('{prize}', () => prize.name)
        : words.noneLeft;
    if (text !== this.#note.textContent) this.#note.textContent = text;
  }

  #look(board: HTMLElement): void {
    const link: GameLink | undefined = Reflect.get(board, LINK);
    const { run } = link ?? {};
    const ended = run?.state.outcome ? run : undefined;
    this.#note.hidden = Boolean(link?.rules.selfMarked);
    if (!link || ended === this.#ended) return;
    this.#ended = ended;
    // A game that ran out by itself is nobody's.
    const isPlayed = ended?.moveCount && !link.view.unattended?.(ended.state);
    if (isPlayed) this.#timing.finished(ended.record);
    const prize = this.#prize;
    const hasWon = isPlayed && prize && !link.rules.selfMarked && earnsPrize(prize, ended.state);
    if (hasWon) this.#unclaimed = { board, record: ended.record };
    this.#reminder.hidden = Boolean(hasWon) || this.#unclaimed?.board !== board || !prize?.isLeft;
    this.#ending.replaceChildren(...(hasWon ? [this.#claiming(ended.record, prize)] : []));
    // This gives Simon and clicky an end screen too, and keeps a stray tap from leaving any.
    link.insert(
      this.#ending,
      hasWon ? { end: Object.assign(document.createElement('slot'), { name: 'prize' }) } : undefined,
    );
    board.toggleAttribute('data-prize-won', Boolean(hasWon));
    if (hasWon) requestAnimationFrame(() => this.#leadToPrize(board));
  }

  /** The focus has gone to Play again, where one more Enter would throw the prize away. */
  #leadToPrize(board: HTMLElement): void {
    if (!board.matches(':focus-within')) return;
    this.#ending.focus({ preventScroll: true });
    this.#ending.scrollIntoView({ block: 'nearest' });
  }

  /** With none left, an earlier winner can still ask for theirs again. */
  #claiming(record: GameRecord, prize: NonNullable<Offer['prize']>): HTMLElement {
    const win = { record, start: () => this.#timing.startOf(record), claimed: () => (this.#unclaimed = undefined) };
    const form = claimForm(win, prize, this.#data);
    return prize.isLeft ? form : element('details', {}, element('summary', {}, this.#data.words.noneLeft), form);
  }

  #bringBackWin(): void {
    const { board, record } = this.#unclaimed ?? {};
    if (board && record) (Reflect.get(board, LINK) as GameLink).bringBack(record);
  }
}
