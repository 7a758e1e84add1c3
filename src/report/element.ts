import { html, nothing, type TemplateResult } from 'lit';
import type { ValuesOf } from '../core/options.js';
import { part } from '../core/part.js';
import { copyOf } from '../core/values.js';
import { sharedTexts } from '../locales/en.js';
import { boxStyles, renderBox } from '../shell/element/box.js';
import type { GameEndDetail } from '../shell/game/events.js';
import { expose, KitElement, type Exposed } from '../shell/element/kit-element.js';
import { Language } from '../shell/element/language.js';
import { LINK_CHANGED } from '../shell/link/link.js';
import { warner } from '../shell/element/warn.js';
import { Watcher } from '../shell/link/watcher.js';
import { OrnamentLoader } from '../theme/ornament-loader.js';
import { themeStyles } from '../theme/theme.js';
import { MoveLog } from './move-log.js';
import { Platform } from './platform.js';
import { saveFile } from './save-file.js';
import { Lesson } from './scorm.js';
import { reportSettings } from './settings.js';
import { statementOf } from './statement.js';
import { reportStyles } from './styles.js';
import { texts } from './texts.js';

const Base = KitElement as unknown as Exposed<KitElement & ValuesOf<typeof reportSettings>>;

const GAME_EVENTS = ['start', 'move', 'level', 'pause', 'resume', 'end', 'error'].map((name) => `game-${name}`);

const loadCsv = part(() => import('./csv.js'));

/**
 * Takes a game's results out of the page, only as its attributes ask. It shows nothing unless it has `scorm` or `download`.
 *
 * @fires game-statement - A game was finished. `detail`: `game`, and `statement`, in xAPI 1.0.3, for the page to send on.
 * @csspart frame - The box around everything.
 * @csspart status - Tells the player whether the result is saved.
 * @csspart retry - The button that offers a refused result again.
 * @csspart download - The button that saves the moves.
 */
export class GameReport extends Base {
  static override styles = [...themeStyles, boxStyles, reportStyles];

  static {
    expose(this, reportSettings);
  }

  readonly #language: Language = new Language(this, this, sharedTexts, { tag: 'game-report', texts });
  readonly #ornaments = new OrnamentLoader(this);
  readonly #watcher: Watcher = new Watcher(this, {
    [LINK_CHANGED]: () => this.#follow(),
    ...Object.fromEntries(GAME_EVENTS.map((type) => [type, (event: CustomEvent) => this.#hear(event)])),
  });
  readonly #moves = new MoveLog();
  readonly #warn = warner(this);
  #platform?: Platform;
  #lesson?: Lesson;
  #theme?: string | null;
  #downloadFailed = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { signal: this.#watcher.signal };
    // A phone may end a hidden page with no further word.
    document.addEventListener('visibilitychange', () => document.hidden && this.#lesson?.commit(), options);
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
    if (!this.scorm && !this.download) return nothing;
    const language = this.#language;
    const standing = this.scorm ? (this.#lesson?.standing ?? 'noPlatform') : undefined;
    const status = this.#downloadFailed ? 'downloadFailed' : standing;
    const refused = standing?.endsWith('NotSaved');
    const retry = html`<button class="primary filled" part="retry" @click=${() => this.#lesson?.commit()}>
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
        ${status && language.text(status, { grade: this.#lesson?.best ?? 0 })}
      </p>
      ${refused ? retry : nothing}${this.download ? download : nothing}
    </div>`;
    return renderBox(this.#ornaments.classFor(this.theme ?? this.#theme), frame);
  }

  #follow(): void {
    const { game, link } = this.#watcher;
    if (game?.theme !== this.#theme) this.requestUpdate();
    this.#theme = game?.theme;
    if (this.scorm && this.isConnected && !this.#lesson) this.#begin();
    if (!this.scorm || !this.#lesson || !game) return;
    game.noStorage = true;
    if (link) this.#lesson.follow(game, link);
  }

  #begin(): void {
    const platform = Platform.find();
    if (!platform) return;
    if (platform.owner?.isConnected && platform.owner !== this)
      return this.#warn('scorm is ignored: a platform keeps one grade a page, and another report gives it.');
    platform.owner = this;
    this.#platform = platform;
    this.#lesson = new Lesson(platform, () => this.requestUpdate());
  }

  #hear({ type, detail }: CustomEvent): void {
    const { game, link } = this.#watcher;
    const lesson = this.scorm ? this.#lesson : undefined;
    if (this.postTo && parent !== window)
      parent.postMessage({ source: 'playtag', type, detail: copyOf(detail) }, this.postTo);
    if (type === 'game-start') for (const each of [this.#moves, lesson]) each?.started();
    if (type === 'game-move') {
      if (this.#moves.isEmpty) this.requestUpdate();
      this.#moves.add(detail);
      lesson?.moved(detail);
    }
    if (type === 'game-end') this.#ended(detail, lesson);
    else if (game && link && game.phase !== 'won' && game.phase !== 'lost') lesson?.keep(game, link);
  }

  #ended(detail: GameEndDetail, lesson: Lesson | undefined): void {
    const { actor, activity, passGrade } = this;
    // A game that was left to run out is nobody's try.
    if (detail.record.moves.length) lesson?.ended(detail, passGrade);
    const statement = copyOf(statementOf(detail, { actor, activity, passGrade, id: this.for ?? '' }));
    this.dispatchEvent(
      new CustomEvent('game-statement', { bubbles: true, composed: true, detail: { game: detail.game, statement } }),
    );
  }

  #leave(forGood: boolean): void {
    this.#lesson?.commit();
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
