import { attributesOf, deckOf, reportAttributes, sharedAttributes, type Attributes } from './attributes.js';
import { element, setAttributes } from './elements.js';
import { titleOf, type Game } from './game.js';
import { usesCards, type Tag } from './kinds.js';
import { Signpost } from './signpost.js';
import { slotsOf } from './slots.js';

/** A preview stores nothing, and a package reports to its learning platform. */
export type Purpose = 'play' | 'preview' | 'package';

/** What takes the place of the game's own attributes. A platform keeps each pupil's place, which a shared browser cannot. */
const OVERRIDES: Record<Purpose, Attributes> = {
  play: {},
  preview: { 'no-storage': '' },
  package: { 'save-progress': undefined },
};

/** An author might take a game's own words for a fault in what pupils get. */
const PREVIEW_MESSAGES: Partial<Record<Tag, object>> = {
  'flash-deck': { cannotKeep: 'This preview keeps no progress. Your players’ browsers do.' },
};

const ABOVE: Attributes = { slot: 'header', class: 'above' };

/** A published game, and who is playing it. */
export interface Homework {
  address: string;
  pupil: string;
  /** It keeps this pupil's saved game and progress apart from those of others who use the browser. */
  learner: string;
  /** Says who is playing, and lets another take over. */
  badge: HTMLElement;
}

/** What a published game's campaign adds. */
export interface Campaign {
  leaderboard: Attributes;
  /** Gives what goes into that game, after what its author has put there. */
  follow(board: HTMLElement): HTMLElement[];
}

/** A page that is one game. It keeps its elements from one `show` to the next, so a change of looks does not end a game. */
export class Stage {
  homework?: Homework;
  campaign?: Campaign;
  readonly #main = document.querySelector('main') as HTMLElement;
  readonly #purpose: Purpose;
  readonly #signpost = new Signpost(this.#main);
  readonly #elements = new Map<string, HTMLElement>();

  constructor(purpose: Purpose) {
    this.#purpose = purpose;
  }

  /** Returns the game's element. `above` goes into it, before what its author has put there. */
  show(given: Game, above: HTMLElement[] = []): HTMLElement {
    const { homework } = this;
    const game = homework ? { ...given, id: `${given.id}-${homework.learner}` } : given;
    this.#dress(game);
    const isPackage = this.#purpose === 'package';
    const overrides = OVERRIDES[this.#purpose];
    const board = this.#board(game, homework ? [element('div', ABOVE, ...above, homework.badge)] : above);
    const destination = isPackage ? { scorm: '' } : { 'hand-in': homework?.address ?? '', pupil: homework?.pupil };
    const report =
      (isPackage || game.handIn) &&
      this.#kept('game-report', { ...reportAttributes(game), ...destination, ...overrides });
    const leaderboard =
      game.leaderboard &&
      !isPackage &&
      this.#kept('game-leaderboard', { for: game.id, ...sharedAttributes(game), ...this.campaign?.leaderboard });
    if (leaderboard) board.append(this.#signpost.button);

    const wanted = [board, report, leaderboard].filter((each) => each !== false);
    for (const child of [...this.#main.children]) if (!wanted.includes(child as HTMLElement)) child.remove();
    if (!board.isConnected) this.#main.prepend(board);
    this.#main.append(...wanted.filter(({ isConnected }) => !isConnected));
    return board;
  }

  /** Puts something else in the game's place. */
  cover(game: Game, content: HTMLElement): void {
    this.#dress(game);
    this.#main.replaceChildren(content);
  }

  /** Takes the focus to the game, or to the first choice on what covers it. */
  async focus(): Promise<void> {
    const shown = this.#main.firstElementChild as HTMLElement & { updateComplete?: Promise<unknown> };
    await shown.updateComplete;
    const target = shown.shadowRoot?.querySelector<HTMLElement>('[part~=frame]') ?? shown.querySelector('button');
    target?.focus({ preventScroll: true });
  }

  #dress(game: Game): void {
    document.title = titleOf(game);
    document.documentElement.lang = game.lang;
    document.documentElement.dataset.theme = game.settings.theme ?? '';
  }

  #board(game: Game, above: HTMLElement[]): HTMLElement {
    const cards = deckOf(game);
    const learner = this.homework?.learner;
    const board = this.#kept(game.tag, {
      ...attributesOf(game, cards),
      learner,
      ...OVERRIDES[this.#purpose],
      class: 'board',
    });
    if (usesCards(game)) Object.assign(board, { cards: cards.length ? cards : null });
    if (this.#purpose === 'preview') Object.assign(board, { messages: PREVIEW_MESSAGES[game.tag] });
    board.replaceChildren(...above, ...slotsOf(game, 'h1'), ...(this.campaign?.follow(board) ?? []));
    return board;
  }

  #kept(tag: string, attributes: Attributes): HTMLElement {
    const kept = this.#elements.get(tag) ?? document.createElement(tag);
    this.#elements.set(tag, kept);
    setAttributes(kept, attributes);
    return kept;
  }
}
