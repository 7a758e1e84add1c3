import type { TemplateResult } from 'lit';
import { bpmOption, type Beat } from '../core/beat.js';
import { Engine, type Alarm, type Phase } from '../core/engine.js';
import { decimal, DIFFICULTIES, flag, keyword, text, type Difficulty } from '../core/options.js';
import { termsKey, type Rules, type Setup, type State, type Terms } from '../core/rules.js';
import type { GameRecord } from '../core/run.js';
import type { Messages } from '../locales/messages.js';
import { LOSE, WIN } from '../sound/effects.js';
import type { MusicRequest } from '../sound/music.js';
import type { Soundtrack } from '../sound/soundtrack.js';
import { Speaker } from '../sound/speaker.js';
import type { Note } from '../sound/synth.js';
import { Announcer } from './announcer.js';
import { BestScore } from './best-score.js';
import { Dealer, type Obstacle } from './dealer.js';
import type { GameError } from './events.js';
import { FocusKeeper, focusTarget } from './focus.js';
import { FormField } from './form-field.js';
import { renderFrame } from './frame.js';
import { KitElement, kitSettings } from './kit-element.js';
import { Language, type Translate } from './language.js';
import { LINK, LINK_CHANGED, type GameLink } from './link.js';
import { OnDemand } from './on-demand.js';
import { Outbox } from './outbox.js';
import { Presence } from './presence.js';
import type { SavedGame } from './saved-game.js';
import { Store } from './storage.js';
import type { Figure, Outline, Scene, Screen } from './view.js';

export const gameSettings = {
  ...kitSettings,
  seed: text,
  difficulty: keyword('normal', DIFFICULTIES),
  muted: flag,
  music: text,
  bpm: bpmOption,
  beatOffset: decimal(null, 0, 3600),
  saveProgress: flag,
  noStorage: flag,
  noHelp: flag,
  name: text,
  required: flag,
};

/** A player who is still pressing when a game ends has not asked for another. */
const END_GUARD_MS = 700;

/**
 * What every game shares: the public members, and the wiring between the engine and the page.
 *
 * @slot help - Replaces the how-to-play text.
 * @slot won - Shown when the game is won.
 * @slot lost - Shown when the game is lost.
 * @slot footer - Always shown, at the bottom.
 * @fires game-start - A game began. `detail`: `game`, `seed`.
 * @fires game-move - The player moved. `detail`: `game`, `correct` (`null` when nothing is decided yet), `score`.
 * @fires game-level - A level from the second on began. `detail`: `game`, `level`.
 * @fires game-pause - The game was paused. `detail`: `game`.
 * @fires game-resume - The game was resumed. `detail`: `game`.
 * @fires game-end - A game was finished. `detail`: `game`, `outcome`, `score`, `durationMs`, `stats`, `record`.
 * @fires game-error - The game cannot be played. `detail`: `game`, `code`, `message`.
 * @csspart frame - The box around everything.
 * @csspart figures - The bar of figures.
 * @csspart label - A figure's label.
 * @csspart score - The score.
 * @csspart best - The best score.
 * @csspart controls - The row of buttons.
 * @csspart reset - The button that starts over.
 * @csspart pause - The pause button.
 * @csspart mute - The mute button.
 * @csspart board - The playing area.
 * @csspart status - The line that says what just happened.
 * @csspart message - The text in `status`.
 * @csspart help - The how-to-play text.
 * @csspart backdrop - What lies behind a start, pause or end screen.
 * @csspart dialog - A start, pause or end screen.
 * @csspart title - A screen's heading.
 * @csspart summary - The figures on an end screen.
 * @csspart resume - The pause screen's button.
 * @csspart confetti - The burst on a win.
 * @csspart loading - Shown while a deck or a beat is being read.
 * @csspart error - Says why the game cannot be played.
 */
export abstract class GameElement<S extends State = State> extends KitElement {
  /** @internal */
  static formAssociated = true;

  /**
   * Any text. The same seed, rules and deck give the same game. `daily` stands for the player's local date.
   * Absent: a fresh seed for each game.
   * @attr seed
   */
  declare seed: string | null;
  /**
   * `easy`, `normal` or `hard`. A preset: explicit attributes win over it.
   * @attr difficulty
   */
  declare difficulty: Difficulty;
  /**
   * `carol`, `chiptune` or a URL, looped while the game is played.
   * @attr music
   */
  declare music: string | null;
  /**
   * The music's tempo, 30 to 300. Detected when it is needed and not given.
   * @attr bpm
   */
  declare bpm: number | null;
  /**
   * Seconds to the music's first beat. Detected when it is needed and not given.
   * @attr beat-offset
   */
  declare beatOffset: number | null;
  /**
   * A game in progress survives a reload, and comes back paused.
   * @attr save-progress
   */
  declare saveProgress: boolean;
  /**
   * Reads and writes no storage.
   * @attr no-storage
   */
  declare noStorage: boolean;
  /**
   * Hides the how-to-play text.
   * @attr no-help
   */
  declare noHelp: boolean;
  /**
   * In a form, submits the last finished game under this name, as JSON.
   * @attr name
   */
  declare name: string | null;
  /**
   * In a form, submits the last game won, and holds the form back until there is one.
   * @attr required
   */
  declare required: boolean;

  protected readonly language: Language;
  protected readonly text: Translate;
  protected readonly announcer = new Announcer(this);
  protected readonly internals = this.attachInternals();
  protected readonly dealer: Dealer<S>;
  protected readonly engine = new Engine<S>({
    stateChanged: (state, before) => this.#stateChanged(state, before),
    phaseChanged: (before) => this.#phaseChanged(before),
    nextAlarm: (state, nowMs) => this.nextAlarm?.(state, nowMs),
    settled: () => this.#settled(),
  });

  readonly #rules: Rules<S>;
  readonly #store = new Store(() => !this.noStorage);
  readonly #speaker = new Speaker(this.#store);
  readonly #best = new BestScore(this.#store);
  readonly #saving = new OnDemand(
    async () => new (await import('./saved-game.js')).SavedGame(this, this.#store),
    () => this.reconfigure(),
  );
  readonly #music = new OnDemand(
    async () => new (await import('../sound/soundtrack.js')).Soundtrack(this, () => this.reconfigure()),
    () => this.reconfigure(),
  );
  readonly #outbox = new Outbox(this);
  readonly #formField = new FormField(this.internals);
  #everConnected = false;
  #resumeOnReturn = false;
  #endedAt = -Infinity;

  constructor(rules: Rules<S>, english: Partial<Messages>) {
    super();
    this.#rules = rules;
    this.language = new Language(this, english);
    this.text = this.language.text;
    this.dealer = new Dealer(this.engine, {
      rules,
      seedAttribute: () => this.seed,
      obstacle: () => (this.#everConnected ? this.#obstacle() : 'loading'),
      terms: (variant) => this.terms(variant),
      setup: (seed, variant) => this.setup(seed, variant),
      prepare: (setup) => this.prepare?.(setup),
      savedGame: () => this.#savedGame,
    });
    this.internals.states?.add('loading');
    new FocusKeeper(this);
    new Presence(this, (present) => this.#presenceChanged(present));
    for (const type of ['pointerdown', 'pointerup', 'keydown', 'click']) {
      this.addEventListener(type, (event) => this.#onAnyInput(event), true);
    }
  }

  /** `loading`, `ready`, `playing`, `paused`, `won`, `lost` or `error`. Also a custom state, as in `:state(won)`. */
  get phase(): Phase {
    this.dealer.settle();
    return this.engine.phase;
  }

  /** The score of the game in hand. Higher is better. */
  get score(): number {
    this.dealer.settle();
    return this.state?.score ?? 0;
  }

  /** The best score with these rules and this deck. */
  get best(): number {
    this.dealer.settle();
    return this.state ? this.#best.value : 0;
  }

  /** The game so far, or `null` before it starts. */
  get record(): GameRecord<S['options']> | null {
    return (this.phase !== 'ready' && this.engine.run?.record) || null;
  }

  /** `{ code, message }` while `phase` is `error`, else `null`. */
  get error(): GameError | null {
    return (this.phase === 'error' && this.dealer.error) || null;
  }

  /** `{ bpm, offsetMs }` once a game that follows its music knows them, else `null`. */
  get beat(): Beat | null {
    this.dealer.settle();
    return this.soundtrack?.beat ?? null;
  }

  /**
   * Starts silent. Otherwise the mute button's last choice holds. The property says whether the game is silent now.
   * @attr muted
   */
  get muted(): boolean {
    return this.#speaker.muted;
  }

  set muted(value: boolean) {
    this.configure('muted', value);
  }

  /** Begins a new game. While the game is loading, it begins once that is done. */
  start(): void {
    this.dealer.start();
  }

  /** Pauses a game in play. */
  pause(): void {
    this.#resumeOnReturn = false;
    if (this.phase === 'playing') this.engine.pause();
  }

  /** Continues a paused game. */
  resume(): void {
    this.dealer.settle();
    this.engine.resume();
  }

  /** Returns to `ready`. */
  reset(): void {
    this.dealer.settle();
    this.dealer.renew();
    this.dealer.settle();
  }

  /** @internal */
  get [LINK](): GameLink {
    this.dealer.settle();
    const setup = this.engine.run?.setup;
    return {
      setup,
      setupsFor: (seed) => (setup ? this.variants().map((variant) => this.setup(seed, variant)) : []),
      challenge: (seed) => this.dealer.challenge(seed),
    };
  }

  /** @internal */
  formResetCallback(): void {
    this.#formField.clear();
    this.#publish();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#everConnected = true;
    this.#speaker.recall();
    this.reconfigure();
  }

  protected abstract outline(): Outline;
  protected abstract scene(state: S): Scene;
  /** Sounds and announces a change of state. */
  protected abstract perform(state: S, before: S): void;
  protected phaseChanged?(before: Phase): void;
  protected nextAlarm?(state: S, nowMs: number): Alarm | undefined;
  protected prepare?(setup: Setup<S['options']>): Promise<unknown> | undefined;
  protected obstacle?(findingBeat: boolean): Obstacle;
  /** Whether nothing is lost by carrying on as soon as the player can see the game again. */
  protected resumesItself?(): boolean;
  /** Whether a game began and ended by itself. It does not take the place of the player's in a form. */
  protected unattended?(state: S): boolean;
  /** Fields of `game-end` beyond the result and the record. */
  protected endFields?(state: S): object;

  protected get state(): S | undefined {
    return this.engine.run?.state;
  }

  protected get soundtrack(): Soundtrack | undefined {
    return this.#music.part;
  }

  /** Ways to play besides the author's rules, such as Simon's Strict. */
  protected variants(): string[] {
    return [''];
  }

  protected terms(_variant: string): Terms<S['options']> {
    return { options: this.settings.resolve(this.#rules.options) };
  }

  protected setup(seed: string, variant: string): Setup<S['options']> {
    return { seed, ...this.terms(variant) };
  }

  protected countsAsBest(state: S): boolean {
    return Boolean(state.outcome);
  }

  protected musicRequest(): MusicRequest | undefined {
    return this.music ? { source: this.music } : undefined;
  }

  protected sound(notes: readonly Note[]): void {
    this.#speaker.play(notes, this.theme);
  }

  protected get audible(): boolean {
    return this.#speaker.audible;
  }

  protected figure(part: 'score' | 'best' | 'level' | 'lives' | 'flips', value = 0): Figure {
    return { part, label: this.text(part), value: this.language.number(value) };
  }

  /** The end screen that most games share. Its figures have no parts: those belong to the bar. */
  protected endScreen({ outcome, score }: S, figures: Figure[] = []): Screen {
    return {
      title: this.text(outcome ?? 'lost'),
      text: this.#best.beaten ? this.text('newBest') : undefined,
      figures: [this.figure('score', score), ...figures].map(({ label, value }) => ({ label, value })),
      action: 'again',
    };
  }

  protected override configure(name: string, value: unknown): void {
    super.configure(name, value);
    if (name !== 'muted') return;
    // A framework's `false` on first render is no reason to forget the player's choice.
    this.#speaker.choose(Boolean(this.settings.get(name)) || (this.hasUpdated ? false : undefined));
    this.requestUpdate();
  }

  protected override reconfigure(): void {
    this.dealer.invalidate();
    super.reconfigure();
  }

  protected override willUpdate(): void {
    this.dealer.settle();
  }

  protected override render(): TemplateResult {
    const { state, engine } = this;
    const outline = this.outline();
    const scene = state && this.scene(state);
    if (scene && engine.phase === 'paused') scene.screen = { title: this.text('paused'), action: 'resume' };
    return renderFrame({
      ...outline,
      figures: [
        this.figure('score', scene?.score ?? state?.score),
        this.figure('best', this.best),
        ...(outline.figures ?? []),
      ],
      scene,
      phase: engine.phase,
      error: this.error,
      theme: this.dress(this.theme, engine.phase === 'won'),
      language: this.language,
      muted: this.muted,
      noHelp: this.noHelp,
      announcer: this.announcer.render(),
      onScreen: (screen, aimed) => {
        if (screen.action === 'resume') return this.resume();
        const tooSoon = screen.action === 'again' && performance.now() < this.#endedAt + END_GUARD_MS;
        if (!tooSoon || (aimed && !screen.sudden)) this.start();
      },
      onPause: () => this.pause(),
      onReset: () => this.reset(),
      onMute: () => {
        this.#speaker.toggle();
        this.#speaker.playerActed();
        this.requestUpdate();
      },
    });
  }

  protected override updated(): void {
    this.#cueMusic();
    this.#publish();
    this.dispatchEvent(new Event(LINK_CHANGED));
  }

  #obstacle(): Obstacle {
    const request = this.musicRequest();
    const musicComing = request && this.#music.need() === 'loading';
    this.soundtrack?.use(request);
    const findingBeat = request?.follow && (musicComing || this.soundtrack?.finding);
    const restoring = this.saveProgress && this.#saving.need() === 'loading' && !this.state;
    return this.obstacle?.(Boolean(findingBeat)) ?? (restoring ? 'loading' : undefined);
  }

  get #savedGame(): SavedGame | undefined {
    return this.saveProgress ? this.#saving.part : undefined;
  }

  #onAnyInput(event: Event): void {
    this.#speaker.playerActed();
    this.dealer.catchUp();
    // A held Enter would press every button that focus lands on.
    const { repeat, key } = event as KeyboardEvent;
    if (repeat && (key === 'Enter' || key === ' ') && this.shadowRoot?.activeElement) event.preventDefault();
  }

  #presenceChanged(present: boolean): void {
    if (!present) {
      this.#resumeOnReturn ||= this.engine.phase === 'playing' && Boolean(this.resumesItself?.());
      this.engine.pause();
    } else if (this.#resumeOnReturn) this.resume();
    if (!this.isConnected) this.#saving.part?.leave();
  }

  #stateChanged(state: S, before: S): void {
    if (!before.outcome) {
      this.#outbox.stateChanged(state, before, this.#rules.verdict(state));
      if (this.countsAsBest(state)) this.#best.offer(state.score);
    }
    this.perform(state, before);
  }

  #phaseChanged(before: Phase): void {
    const { phase, run } = this.engine;
    this.internals.states?.delete(before);
    this.internals.states?.add(phase);
    if (phase !== 'paused') this.#resumeOnReturn = false;

    this.#outbox.phaseChanged(phase, before, run?.setup.seed);
    if (phase === 'error') this.#outbox.add('game-error', this.dealer.error);
    if (!run) this.announcer.say();
    else if (phase === 'won' || phase === 'lost') this.#ended(run.state, phase);
    else if (phase === 'paused' && before === 'playing') this.announcer.say(this.text('paused'));
    else if (phase !== 'playing') this.#best.open(this.#rules.game, termsKey(run.setup));
    this.phaseChanged?.(before);
  }

  #ended(state: S, outcome: 'won' | 'lost'): void {
    const { run } = this.engine;
    const detail = { game: this.localName, ...run?.result, record: run?.record, ...this.endFields?.(state) };
    this.#endedAt = performance.now();
    this.#outbox.add('game-end', detail);
    if (!this.unattended?.(state)) this.#formField.remember(outcome, detail);
    // A listener may submit the form at once.
    this.#publish();
    this.#savedGame?.clear();

    const { title, text, figures = [] } = this.endScreen(state);
    this.sound(outcome === 'won' ? WIN : LOSE);
    this.announcer.say(
      [title, text, ...figures.map(({ label, value }) => `${label} ${value}`)].filter(Boolean).join(' – '),
    );
  }

  #settled(): void {
    const { phase, run, nowMs } = this.engine;
    if (phase === 'playing' && !this.isConnected) return this.#presenceChanged(false);
    if (run && (phase === 'playing' || phase === 'paused')) this.#savedGame?.keep(run, this.dealer.variant, nowMs);
    this.#cueMusic();
    this.requestUpdate();
    this.#outbox.send();
  }

  #cueMusic(): void {
    const { phase, nowMs } = this.engine;
    this.soundtrack?.cue(phase === 'playing' && this.audible, nowMs);
  }

  #publish(): void {
    this.#formField.publish(
      this.name,
      this.required,
      this.text('required'),
      this.renderRoot && focusTarget(this.renderRoot),
    );
  }
}
