import type { TemplateResult } from 'lit';
import type { ValuesOf } from '../core/options.js';
import type { Setup } from '../core/rules.js';
import { sharedTexts } from '../locales/en.js';
import { boxStyles, renderBox } from '../shell/element/box.js';
import { DoubleTap } from '../shell/input/double-tap.js';
import { FocusRestorer } from '../shell/input/focus.js';
import { listenInside } from '../shell/input/listen.js';
import { expose, KitElement, type Exposed } from '../shell/element/kit-element.js';
import { Language } from '../shell/element/language.js';
import { LINK_CHANGED } from '../shell/link/link.js';
import { Watcher } from '../shell/link/watcher.js';
import { OrnamentLoader } from '../theme/ornament-loader.js';
import { themeStyles } from '../theme/theme.js';
import { LeaderboardState, SCORES_CHANGED } from './state.js';
import { codeIn, codeInAddress } from './challenge/invitation.js';
import { leaderboardSettings } from './settings.js';
import { leaderboardStyles } from './styles.js';
import { texts } from './texts.js';
import { renderLeaderboard } from './view.js';

const Base = KitElement as unknown as Exposed<KitElement & ValuesOf<typeof leaderboardSettings>>;

/**
 * Ranks a game's scores, in this browser or on a score server, and makes and opens challenges. Nothing is saved unless the player
 * chooses to. It takes its game's theme unless it has one of its own.
 *
 * @csspart frame - The box around everything.
 * @csspart title - The heading.
 * @csspart variant - A button that turns to the board of another way of playing, such as Strict.
 * @csspart entry - One name and its score.
 * @csspart own - An entry that is the player's.
 * @csspart remove - An entry's remove button.
 * @csspart undo - The button that brings a removed entry back.
 * @csspart result - A button that chooses between the last score and a better one that was not saved.
 * @csspart name - The name field.
 * @csspart save - The button that saves a score.
 * @csspart share - The "Challenge a friend" button.
 * @csspart link - The challenge link or code, as text.
 * @csspart paste - On a page with no address, the place for a friend's code.
 * @csspart code - The field in it.
 * @csspart challenge - A friend's score to beat.
 * @csspart add - The button that adds a friend's score to the board, unless that is shared.
 * @csspart dismiss - The button that puts a challenge away.
 * @csspart retry - Shown when a download failed, or the score server did not answer.
 * @csspart status - The line that says what just happened.
 */
export class GameLeaderboard extends Base {
  static override styles = [...themeStyles, boxStyles, leaderboardStyles];

  static {
    expose(this, leaderboardSettings);
  }

  readonly #language: Language = new Language(this, this, sharedTexts, { tag: 'game-leaderboard', texts });
  readonly #ornaments = new OrnamentLoader(this);
  readonly #watcher: Watcher = new Watcher(this, {
    [LINK_CHANGED]: () => this.#follow(),
    'game-start': () => this.#state.turnTo(),
    'game-end': ({ detail }) => this.#state.offer(detail),
  });
  readonly #state: LeaderboardState = new LeaderboardState(this, this.#watcher, this.#language, () =>
    this.#bringIntoView(),
  );
  readonly #taps = new DoubleTap(listenInside(this));
  /** What of the game was last looked at. Its element renders far more often than these change. */
  #seen: { setup?: Setup; theme?: string | null } = {};

  constructor() {
    super();
    new FocusRestorer(this);
    this.addEventListener('paste', (event) => this.#takePastedCode(event));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { signal: this.#watcher.signal, capture: true };
    const refresh = (): void => {
      if (!document.hidden) this.#state.scores.refresh();
      this.requestUpdate();
    };
    this.getRootNode().addEventListener(SCORES_CHANGED, ({ target }) => target === this || refresh(), options);
    addEventListener('storage', () => this.requestUpdate(), options);
    addEventListener('online', refresh, options);
    document.addEventListener('visibilitychange', refresh, options);
    addEventListener('hashchange', () => this.#openAddress(), options);
    if (this.hasUpdated) refresh();
    else this.#openAddress();
  }

  protected override willUpdate(): void {
    this.#follow();
    const { shown, scores } = this.#state;
    const board = shown && this.#state.boardOf(shown);
    if (board) scores.show(board, this.limit);
  }

  protected override render(): TemplateResult {
    const frame = renderLeaderboard({
      state: this.#state,
      language: this.#language,
      watcher: this.#watcher,
      taps: this.#taps,
      shared: Boolean(this.src),
      noRemove: this.noRemove,
    });
    return renderBox(this.#ornaments.classFor(this.theme ?? this.#watcher.game?.theme), frame);
  }

  #follow(): void {
    const { game, link } = this.#watcher;
    if (!game || !link?.setup || (link.setup === this.#seen.setup && game.theme === this.#seen.theme)) return;
    this.#seen = { setup: link.setup, theme: game.theme };
    this.#language.retry();
    this.#ornaments.retry();
    this.requestUpdate();
    this.#state.follow();
  }

  #openAddress(): void {
    const code = codeInAddress();
    if (code !== undefined) this.#state.challenges.open(code);
  }

  #takePastedCode(event: ClipboardEvent): void {
    const code = codeIn(event.clipboardData?.getData('text') ?? '');
    if (!code) return;
    event.preventDefault();
    this.#state.challenges.open(code, true);
  }

  /** The game, and then as little further as shows the challenge. */
  async #bringIntoView(): Promise<void> {
    await this.updateComplete;
    this.#watcher.game?.scrollIntoView({ block: 'start', behavior: 'instant' });
    this.renderRoot.querySelector('.challenge')?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }
}
