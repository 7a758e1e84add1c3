import type { ReactiveController, ReactiveElement } from 'lit';
import { Engine, type Phase } from '../../core/engine.js';
import { gradeOf, termsKey, type Outcome, type State } from '../../core/rules.js';
import type { Run } from '../../core/run.js';
import { sharedTexts } from '../../locales/en.js';
import { LOSE, WIN } from '../../sound/effects.js';
import { GameMusic } from '../../sound/game-music.js';
import { Speaker } from '../../sound/speaker.js';
import { OrnamentLoader } from '../../theme/ornament-loader.js';
import { Announcer } from '../frame/announcer.js';
import { BestScore } from '../saves/best-score.js';
import { CustomStates } from './custom-states.js';
import { GameLoader } from './game-loader.js';
import type { Definition } from '../game/definition.js';
import type { Attachment } from '../game/feature.js';
import { Fitter } from '../frame/fitter.js';
import { FocusRestorer } from '../input/focus.js';
import { FormField } from '../saves/form-field.js';
import type { GameSettings } from '../game/game-settings.js';
import { gameOf, type Game } from '../game/game.js';
import { Language } from '../element/language.js';
import { LINK_CHANGED } from '../link/link.js';
import { EventQueue } from './event-queue.js';
import { Visibility } from './visibility.js';
import { Roving } from '../input/roving.js';
import { SavedGame } from '../saves/saved-game.js';
import { endScreen, spoken } from '../frame/screens.js';
import type { Settings } from '../element/settings.js';
import { Store } from '../element/storage.js';
import { Setups } from './setups.js';
import type { View } from '../game/view.js';
import { warn } from '../element/warn.js';

/** One element's workings: it runs a game's definition, and tells the view, the page and storage what happens. */
export class Session<S extends State> implements ReactiveController {
  readonly element: ReactiveElement;
  readonly definition: Definition<S>;
  readonly settings: GameSettings;
  readonly engine = new Engine<S>({
    stateChanged: (state, before, moved) => this.#stateChanged(state, before, moved),
    phaseChanged: (before) => this.#phaseChanged(before),
    nextAlarm: (state, nowMs) => this.view.alarm?.(state, nowMs),
    settled: () => this.#settled(),
  });
  readonly language: Language;
  readonly announcer: Announcer;
  readonly speaker: Speaker;
  readonly jukebox: GameMusic;
  readonly ornaments: OrnamentLoader;
  readonly fitter: Fitter;
  readonly best: BestScore;
  readonly formField: FormField;
  readonly attachments: Attachment<unknown>[];
  readonly setups: Setups<S>;
  readonly loader: GameLoader<S>;
  readonly game: Game<S>;
  readonly view: View<S>;
  /** The `performance.now()` of the last game's end. */
  endedAt = -Infinity;

  readonly #events: EventQueue;
  readonly #savedGame: SavedGame;
  readonly #customStates: CustomStates;
  #resumeOnReturn = false;

  constructor(element: ReactiveElement, settings: Settings, definition: Definition<S>) {
    const { rules, texts, uses = [] } = definition;
    const values = settings.values as unknown as GameSettings;
    const store = new Store(() => !values.noStorage);
    const changed = (quietly?: boolean): void => (quietly === true ? this.loader.invalidate() : this.#changed());
    this.element = element;
    this.definition = definition;
    this.settings = values;
    const internals = element.attachInternals();
    this.#customStates = new CustomStates(internals);
    this.#events = new EventQueue(element);
    this.#savedGame = new SavedGame(element, store, () => values.saveProgress);

    const shared = Object.assign({}, sharedTexts, ...uses.map((feature) => feature.texts));
    const language = (this.language = new Language(element, values, shared, { tag: rules.game, texts }));
    const speaker = (this.speaker = new Speaker(element, store));
    const jukebox = (this.jukebox = new GameMusic(element, values, changed));
    const game = (this.game = gameOf(this));
    this.announcer = new Announcer(element);
    this.ornaments = new OrnamentLoader(element);
    this.best = new BestScore(store);

    const host = {
      element,
      rules,
      game,
      settings,
      language,
      speaker,
      jukebox,
      changed,
      refit: () => this.fitter.invalidate(),
    };
    this.attachments = [jukebox, ...uses.map((feature) => feature.attach(host))];
    this.setups = new Setups(definition, settings, this.attachments);
    this.loader = new GameLoader(this.engine, this.setups, values, this.#savedGame, (message) =>
      warn(element, message),
    );
    for (const { tools = {} } of this.attachments) Object.assign(game, tools);
    this.view = definition.view(game);

    // Controllers run in this order: the tab stop is placed before focus, or a form's reminder, looks for it.
    this.fitter = new Fitter(element, [...this.attachments, this.view]);
    const roving = new Roving(element);
    new FocusRestorer(element);
    this.formField = new FormField(element, internals, values, language, this.#savedGame);
    new Visibility(element, (present) => this.#presenceChanged(present));
    element.addController(this);

    game.listen('keydown', (event) => roving.onKey(event));
    game.listen('focusin', (event) => roving.onFocus(event));
    for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click']) {
      element.addEventListener(type, (event) => this.#onAnyInput(event), true);
    }
    element.addEventListener('fullscreenchange', () => element.requestUpdate());
    this.#markStates();
  }

  start(variant?: string, stamp?: number, waitsForMove = false): void {
    this.retry();
    this.engine.waitsForMove = waitsForMove;
    this.loader.start(variant, stamp);
  }

  playAgain(): void {
    this.start('', undefined, this.view.waitsForMove?.());
  }

  resume(): void {
    this.loader.catchUp();
    this.engine.resume();
  }

  pause(): void {
    this.#resumeOnReturn = false;
    if (this.engine.phase === 'playing') this.engine.pause();
  }

  reset(): void {
    if (this.engine.run) this.view.reset?.();
    this.retry();
    this.loader.renew();
  }

  /** Asks again for whatever failed to download. */
  retry(): void {
    // A listener that resets the game at every error would otherwise ask without end.
    if (this.#events.sending?.type === 'game-error') return;
    for (const each of [this.language, this.ornaments, ...this.attachments]) each.retry?.();
  }

  settingChanged(name: string): void {
    for (const each of this.attachments) each.settingChanged?.(name);
    this.fitter.invalidate();
    this.#changed();
  }

  mutedWasSet(): void {
    // A framework's `false` on first render is no reason to forget the player's choice.
    this.speaker.choose(this.settings.muted || (this.element.hasUpdated ? false : undefined));
    this.element.requestUpdate();
  }

  hostConnected(): void {
    this.setups.open = true;
    this.#changed();
  }

  hostUpdate(): void {
    this.loader.settle();
  }

  hostUpdated(): void {
    this.#cueMusic();
    this.element.dispatchEvent(new Event(LINK_CHANGED));
  }

  #changed(): void {
    this.loader.invalidate();
    this.element.requestUpdate();
  }

  #onAnyInput(event: Event): void {
    this.speaker.playerActed(event.type);
    this.loader.settle();
    // Some browsers let music begin only inside an input handler.
    this.#cueMusic();
    // A held Enter would press every button that focus lands on.
    const { repeat, key } = event as KeyboardEvent;
    if (repeat && (key === 'Enter' || key === ' ') && this.element.shadowRoot?.activeElement) event.preventDefault();
  }

  #presenceChanged(present: boolean): void {
    const { engine } = this;
    if (present) {
      this.loader.catchUp();
      if (this.#resumeOnReturn) engine.resume();
      return;
    }
    this.#resumeOnReturn ||= engine.phase === 'playing' && Boolean(this.view.resumesItself?.());
    engine.pause();
    if (!this.element.isConnected) this.#savedGame.leave();
  }

  #stateChanged(state: S, before: S, moved: boolean): void {
    const { view, engine } = this;
    const { score, level = 1 } = state;
    if (!before.outcome) {
      const detail = view.moveDetail ? view.moveDetail(state, before) : moved && { correct: null };
      if (detail) this.#events.add('game-move', { ...detail, score, atMs: engine.run?.durationMs });
      if (level > (before.level ?? 1)) this.#events.add('game-level', { level });
      if (this.definition.rules.countsAsBest?.(state) ?? state.outcome) this.best.offer(score);
    }
    view.react?.(state, before);
  }

  #phaseChanged(before: Phase): void {
    const { phase, run } = this.engine;
    const { rules } = this.definition;
    if (phase !== 'paused') this.#resumeOnReturn = false;
    if (before === 'loading') this.fitter.invalidate();

    this.#events.phaseChanged(phase, before, run?.setup.seed);
    if (phase === 'error') this.#events.add('game-error', { ...this.loader.error });
    if (!run) {
      this.announcer.say();
      this.best.close();
    } else if (phase === 'won' || phase === 'lost') this.#ended(run, phase);
    else if (phase === 'paused' && before === 'playing') this.announcer.say(this.language.text('paused'));
    else if (phase !== 'playing') {
      this.best.open(rules.game, termsKey(rules, run.setup));
      this.formField.recall();
    }
    this.view.phaseChanged?.(before);
  }

  #ended({ state, result, record }: Run<S>, outcome: Outcome): void {
    const { view, game } = this;
    const grade = gradeOf(this.definition.rules, state);
    const detail = { game: this.element.localName, ...result, grade, record, ...view.endDetail?.(state) };
    this.endedAt = performance.now();
    this.#events.add('game-end', detail);
    if (!view.unattended?.(state)) this.formField.remember(outcome, detail);
    this.#savedGame.clear();
    game.sound(outcome === 'won' ? WIN : LOSE);
    game.say(spoken(endScreen(this, state, view.render(state))));
  }

  #settled(): void {
    const { phase, run, nowMs } = this.engine;
    if (phase === 'playing' && !this.element.isConnected) return this.#presenceChanged(false);
    if (run && (phase === 'playing' || phase === 'paused'))
      this.#savedGame.keep(run, this.loader.variant, nowMs, phase === 'playing');
    this.#markStates();
    this.#cueMusic();
    this.element.requestUpdate();
    this.#events.send();
  }

  #markStates(): void {
    const { phase, run } = this.engine;
    this.#customStates.set([phase, ...((run && this.view.states?.(run.state)) ?? [])]);
  }

  #cueMusic(): void {
    const { phase, nowMs } = this.engine;
    this.jukebox.cue(phase === 'playing' && this.speaker.audible, nowMs);
  }
}
