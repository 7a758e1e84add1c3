import { html, nothing, type TemplateResult } from 'lit';
import type { ValuesOf } from '../core/options.js';
import { part } from '../core/part.js';
import { saveFile } from '../core/save-file.js';
import { copyOf } from '../core/values.js';
import type { CleanCard } from '../decks/model/card.js';
import { sharedTexts } from '../locales/en.js';
import { boxStyles } from '../shell/element/box-styles.js';
import { renderBox } from '../shell/element/box.js';
import type { GameEndDetail } from '../shell/game/events.js';
import { expose, KitElement, type Exposed } from '../shell/element/kit-element.js';
import { Language } from '../shell/element/language.js';
import { Store } from '../shell/element/storage.js';
import { Inserter } from '../shell/link/inserter.js';
import { LINK_CHANGED, type GameLink } from '../shell/link/link.js';
import { warner } from '../shell/element/warn.js';
import { Watcher } from '../shell/link/watcher.js';
import { ThemeLoader } from '../theme/theme-loader.js';
import { themeStyles } from '../theme/theme.js';
import { HandIn } from './hand-in/state.js';
import { renderEarlier } from './hand-in/view.js';
import { insertStyles } from './insert-styles.js';
import { insertOf, verdictOf, type Circumstances } from './insert.js';
import { MoveLog } from './move-log.js';
import { isTouched, resultOf } from './result.js';
import { interactionsOf } from './scorm/interactions.js';
import { Lesson } from './scorm/lesson.js';
import { Platform } from './scorm/platform.js';
import { reportSettings } from './settings.js';
import { statementOf } from './statement.js';
import { reportStyles } from './styles.js';
import { texts } from './texts.js';

const Base = KitElement as unknown as Exposed<KitElement & ValuesOf<typeof reportSettings>>;

const GAME_EVENTS = ['start', 'move', 'level', 'pause', 'resume', 'end', 'error'].map((name) => `game-${name}`);

const loadCsv = part(() => import('./csv.js'));

/**
 * Takes a game's results out of the page, only as its attributes ask. What the player has to see of that, it draws inside the game,
 * so style those parts on the game: `match-board::part(hand-in)`. Its own box shows only with `scorm`, `download` or earlier results.
 *
 * @fires game-statement - A game was finished. `detail`: `game`, and `statement`, in xAPI 1.0.3, for the page to send on.
 * @csspart frame - The box around everything.
 * @csspart status - Tells the player whether the result is saved.
 * @csspart retry - The button that offers a refused result again.
 * @csspart download - The button that saves the moves.
 * @csspart earlier - Opens this browser's earlier results and codes.
 * @csspart earlier-result - Among those, a button that brings back a result that has not been handed in.
 * @csspart start-over - In the game: gives up a game that an earlier visit left.
 * @csspart pupil - In the game: the name field.
 * @csspart hand-in - In the game: the Hand in button.
 * @csspart waiting - In the game: the choice between results that have not been handed in.
 * @csspart result-code - In the game: the name and the code to send.
 * @csspart copy - In the game: the button that copies the code.
 * @csspart send - In the game: the button that offers the code to the device's apps.
 * @csspart pass-grade - In the game: whether the pass mark was reached.
 * @csspart standing - In the game: whether the platform or the server has the result.
 * @csspart send-again - In the game: the button that offers a refused result again.
 * @csspart notice - In the game: says that this visit cannot count, or that a result is not saved.
 */
export class GameReport extends Base {
  static override styles = [...themeStyles, boxStyles, reportStyles, insertStyles];

  static {
    expose(this, reportSettings);
  }

  readonly #language: Language = new Language(this, this, sharedTexts, { tag: 'game-report', texts });
  /** For what it draws inside the game. */
  readonly #gameLanguage: Language = new Language(this, this, sharedTexts, { tag: 'game-report', texts });
  readonly #themes = new ThemeLoader(this);
  readonly #watcher: Watcher = new Watcher(this, {
    [LINK_CHANGED]: () => this.#follow(),
    ...Object.fromEntries(GAME_EVENTS.map((type) => [type, (event: CustomEvent) => this.#hear(event)])),
  });
  readonly #moves = new MoveLog();
  readonly #handIn = new HandIn(this, this.#watcher);
  readonly #inserter = new Inserter(this, this.#watcher, insertStyles, () =>
    insertOf(this.#circumstancesIn(this.#gameLanguage)),
  );
  readonly #warn = warner(this);
  #platform?: Platform;
  #lesson?: Lesson;
  /** What of the game was last looked at. Its element renders far more often than these change. */
  #seen: unknown[] = [];
  #earlierIsOpen = false;
  #downloadFailed = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { signal: this.#watcher.signal };
    // A phone may end a hidden page with no further word.
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? this.#lesson?.leave() : this.#lesson?.commit()),
      options,
    );
    addEventListener('online', () => this.#lesson?.commit(), options);
    addEventListener('storage', () => this.requestUpdate(), options);
    addEventListener('pagehide', ({ persisted }) => this.#leave(!persisted), options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leave(false);
  }

  protected override willUpdate(): void {
    this.#follow();
  }

  protected override render(): TemplateResult | typeof nothing {
    const language = this.#language;
    const { lesson } = this.#circumstancesIn(language);
    const earlier = this.#renderEarlier();
    if (!lesson && !this.download && !earlier) return nothing;
    const refused = lesson?.standing.endsWith('NotSaved');
    const retry = html`<button class="primary filled" part="retry" @click=${lesson?.retry}>
      ${language.text('retry')}
    </button>`;
    const download = html`<button
      class="primary"
      part="download"
      aria-disabled=${this.#moves.isEmpty ? 'true' : nothing}
      @click=${() => this.#download()}
    >
      ${language.text('download')}
    </button>`;
    const frame = html`<div class="frame ${language.loading ? 'translating' : ''}" part="frame" lang=${language.tag}>
      <p class="status ${refused ? 'bad' : ''}" part="status" role="status">
        ${this.#downloadFailed ? language.text('downloadFailed') : lesson?.text}
      </p>
      ${refused ? retry : nothing}${this.download ? download : nothing}${earlier}
    </div>`;
    return renderBox(this.#themes.classFor(this.theme ?? this.#watcher.game?.theme), frame);
  }

  /** Closed, it tells the next pupil nothing of the last. */
  #renderEarlier(): TemplateResult | undefined {
    if (this.handIn === null || !this.#handIn.earlier.length) return undefined;
    const toggled = ({ target }: Event): void => {
      this.#earlierIsOpen = (target as HTMLDetailsElement).open;
      this.requestUpdate();
    };
    return html`<details @toggle=${toggled}>
      <summary part="earlier">${this.#language.text('earlierResults')}</summary>
      ${this.#earlierIsOpen ? html`<div>${renderEarlier(this.#handIn, this.#language)}</div>` : nothing}
    </details>`;
  }

  #circumstancesIn(language: Language): Circumstances {
    const { game, link } = this.#watcher;
    const lesson = this.scorm ? this.#lesson : undefined;
    const standing = lesson?.standing ?? 'noPlatform';
    const advice = standing === 'practice' ? ` ${language.text('newAttempt')}` : '';
    const text = language.text(standing, { grade: lesson?.best ?? 0 }) + advice;
    return {
      language,
      grade: link && resultOf(link)?.grade,
      isPaused: game?.phase === 'paused',
      passGrade: link?.rules.selfMarked ? null : (lesson ?? this).passGrade,
      lesson: this.scorm ? { standing, text, retry: () => lesson?.commit() } : undefined,
      handIn: this.handIn === null ? undefined : this.#handIn,
    };
  }

  #follow(): void {
    const { game, link } = this.#watcher;
    this.#gameLanguage.use(link?.lang);
    if (this.scorm && this.isConnected && !this.#lesson) this.#begin();
    if (this.scorm && this.#lesson && game) {
      // Pupils may share a browser. A game that can keep them apart does so, and any other stores nothing.
      const { pupil } = this.#lesson;
      const keepsApart = pupil && 'learner' in game;
      Object.assign(
        game,
        keepsApart ? { learner: pupil, noStorage: game.hasAttribute('no-storage') } : { noStorage: true },
      );
      if (link) this.#lesson.follow(game, link);
    }
    const seen = [game?.theme, game?.phase, link?.setup, this.handIn];
    if (seen.every((each, index) => each === this.#seen[index])) return;
    this.#seen = seen;
    if (game && link && this.handIn !== null) this.#handIn.follow(game, link);
    this.requestUpdate();
  }

  #begin(): void {
    const platform = Platform.find();
    if (!platform) return;
    if (platform.owner?.isConnected && platform.owner !== this)
      return this.#warn('scorm is ignored: a platform keeps one grade a page, and another report gives it.');
    platform.owner = this;
    this.#platform = platform;
    this.#lesson = new Lesson(platform, this, new Store(() => !this.#watcher.game?.hasAttribute('no-storage')));
  }

  #hear({ type, detail }: CustomEvent): void {
    const { game, link } = this.#watcher;
    if (this.postTo && parent !== window)
      parent.postMessage({ source: 'playtag', type, detail: copyOf(detail) }, this.postTo);
    if (!game || !link) return;
    if (type === 'game-start') this.#moves.started();
    if (type === 'game-move') {
      if (this.#moves.isEmpty) this.requestUpdate();
      this.#moves.add(detail, isTouched(link));
    }
    if (type === 'game-end') this.#ended(detail, link);
    else if (this.scorm && game.phase !== 'won' && game.phase !== 'lost') this.#lesson?.keep(game, link);
  }

  #ended(detail: GameEndDetail & { missed?: CleanCard[] }, link: GameLink): void {
    // A game that was left to run out is nobody's try.
    if (!isTouched(link)) return;
    if (this.scorm) this.#lesson?.ended(detail.grade, detail.missed && interactionsOf(link, detail.missed));
    // At once: the page's own listener may start another game.
    this.#follow();
    this.#handIn.ended();
    this.#inserter.hand();
    const circumstances = this.#circumstancesIn(this.#gameLanguage);
    link.say(verdictOf(circumstances) ?? '');

    const [{ actor, activity }, { passGrade }] = [this, circumstances];
    const statement = copyOf(statementOf(detail, { actor, activity, passGrade, id: this.for ?? '' }));
    this.dispatchEvent(
      new CustomEvent('game-statement', { bubbles: true, composed: true, detail: { game: detail.game, statement } }),
    );
  }

  #leave(forGood: boolean): void {
    this.#lesson?.leave();
    if (forGood) this.#platform?.finish();
  }

  async #download(): Promise<void> {
    if (this.#moves.isEmpty) return;
    const csv = await loadCsv().catch(() => undefined);
    if (csv) saveFile(csv.localCsvOf(this.#moves.table), `${this.for}-moves.csv`);
    this.#downloadFailed = !csv;
    this.requestUpdate();
  }
}
