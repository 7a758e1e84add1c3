import type { TemplateResult } from 'lit';
import type { ValuesOf } from '../core/options.js';
import type { Setup } from '../core/rules.js';
import { sharedTexts } from '../locales/en.js';
import { boxStyles } from '../shell/element/box-styles.js';
import { renderBox } from '../shell/element/box.js';
import { DoubleTap } from '../shell/input/double-tap.js';
import { FocusRestorer } from '../shell/input/focus.js';
import { listenInside } from '../shell/input/listen.js';
import { expose, KitElement, type Exposed } from '../shell/element/kit-element.js';
import { Language } from '../shell/element/language.js';
import { warner } from '../shell/element/warn.js';
import { Inserter } from '../shell/link/inserter.js';
import { LINK_CHANGED } from '../shell/link/link.js';
import { Watcher } from '../shell/link/watcher.js';
import { ThemeLoader } from '../theme/theme-loader.js';
import { themeStyles } from '../theme/theme.js';
import { LeaderboardState, SCORES_CHANGED } from './state.js';
import { codeIn, codeInAddress } from './challenge/invitation.js';
import { gameScreenStyles, insertFor } from './game-screens.js';
import type { Scene } from './scene.js';
import { leaderboardSettings } from './settings.js';
import { leaderboardStyles } from './styles.js';
import { texts } from './texts.js';
import { renderLeaderboard } from './view.js';

const Base = KitElement as unknown as Exposed<KitElement & ValuesOf<typeof leaderboardSettings>>;

/**
 * Ranks a game's scores, in this browser or on a score server, and makes and opens challenges. Nothing is saved unless the player
 * chooses to. It takes its game's theme unless it has one of its own.
 *
 * During a challenge it also draws on the game's own screens. Those parts are the game's, as in `memory-grid::part(challenge-note)`.
 *
 * @csspart frame - The box around everything.
 * @csspart title - The heading.
 * @csspart variant - A button that turns to the board of another way of playing, such as Strict.
 * @csspart entry - One name and its score.
 * @csspart own - An entry that is the player's.
 * @csspart rename - An entry's name, as the button that changes it.
 * @csspart new-name - The field for an entry's new name.
 * @csspart save-name - The button beside that.
 * @csspart remove - An entry's remove button.
 * @csspart undo - The button that brings a removed entry back.
 * @csspart result - A button that chooses between the last score and a better one that was not saved.
 * @csspart hint - A reminder of a score that is not saved.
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
 * @csspart challenge-note - In the game: the score to beat, or why a link did not open.
 * @csspart challenge-variant - In the game: the challenge's way of playing, such as Strict.
 * @csspart challenge-retry - In the game: tries a link again after a failed download.
 * @csspart challenge-name - In the game: the name field.
 * @csspart challenge-save - In the game: the button that saves the score.
 * @csspart challenge-status - In the game: says how saving went.
 */
export class GameLeaderboard extends Base {
  static override styles = [...themeStyles, boxStyles, leaderboardStyles];

  static {
    expose(this, leaderboardSettings);
  }

  readonly #language: Language = new Language(this, this, sharedTexts, { tag: 'game-leaderboard', texts });
  /** For what it draws inside the game. */
  readonly #gameLanguage: Language = new Language(this, this, sharedTexts, { tag: 'game-leaderboard', texts });
  readonly #themes = new ThemeLoader(this);
  readonly #watcher: Watcher = new Watcher(this, {
    [LINK_CHANGED]: () => this.#follow(),
    'game-start': () => {
      this.#state.turnTo();
      this.#state.play();
    },
    'game-resume': () => this.#state.play(),
    'game-end': ({ detail }) => this.#isUnranked || this.#state.offer(detail),
  });
  readonly #state: LeaderboardState = new LeaderboardState(this, this.#watcher, this.#language);
  readonly #warn = warner(this);
  readonly #taps = new DoubleTap(listenInside(this));
  /** What of the game was last looked at. Its element renders far more often than these change. */
  #seen: { setup?: Setup; theme?: string | null } = {};

  constructor() {
    super();
    new FocusRestorer(this);
    new Inserter(this, this.#watcher, gameScreenStyles, () =>
      this.#isUnranked ? undefined : insertFor({ ...this.#scene, language: this.#gameLanguage }),
    );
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
    const { shownBoard, scores } = this.#state;
    if (shownBoard && !this.#isUnranked) scores.show(shownBoard, this.limit);
  }

  protected override render(): TemplateResult | undefined {
    if (this.#isUnranked) return undefined;
    return renderBox(this.#themes.classFor(this.theme ?? this.#watcher.game?.theme), renderLeaderboard(this.#scene));
  }

  get #isUnranked(): boolean {
    return Boolean(this.#watcher.link?.rules.selfMarked);
  }

  get #scene(): Scene {
    return {
      state: this.#state,
      language: this.#language,
      watcher: this.#watcher,
      taps: this.#taps,
      shared: Boolean(this.src),
      noRemove: this.noRemove,
    };
  }

  #follow(): void {
    const { game, link } = this.#watcher;
    this.#gameLanguage.use(link?.lang);
    if (!game || !link?.setup || (link.setup === this.#seen.setup && game.theme === this.#seen.theme)) return;
    this.#seen = { setup: link.setup, theme: game.theme };
    this.#language.retry();
    this.#themes.retry();
    this.requestUpdate();
    if (this.#isUnranked) this.#warn(`<${game.localName}> has no leaderboard: its ratings are the player's own word.`);
    else this.#state.follow();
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
}
