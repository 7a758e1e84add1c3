import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import { Engine, type Phase } from '../../core/engine.js';
import type { GameError } from '../../core/errors.js';
import { termsKey, type Move, type Outcome, type State } from '../../core/rules.js';
import type { Run } from '../../core/run.js';
import { sharedTexts } from '../../locales/en.js';
import type { Beat } from '../../sound/beat.js';
import { FINISH, LOSE, WIN } from '../../sound/effects.js';
import { GameMusic } from '../../sound/game-music.js';
import { Speaker } from '../../sound/speaker.js';
import { Language } from '../element/language.js';
import type { Settings } from '../element/settings.js';
import { Store } from '../element/storage.js';
import { warn } from '../element/warn.js';
import { Announcer } from '../frame/announcer.js';
import { Frame } from '../frame/frame.js';
import type { Commands } from '../frame/picture.js';
import type { Definition } from '../game/definition.js';
import type { Attachment } from '../game/feature.js';
import type { GameSettings } from '../game/game-settings.js';
import type { Game } from '../game/game.js';
import type { View } from '../game/view.js';
import { LINK_CHANGED, type GameLink } from '../link/link.js';
import { BestScore } from '../saves/best-score.js';
import { Keeping } from '../saves/keeping.js';
import { CustomStates } from './custom-states.js';
import { Ending } from './ending.js';
import { EventQueue } from './event-queue.js';
import { GameLoader } from './game-loader.js';
import { linkTo } from './link-to.js';
import { pictureOf, spokenEnd, type Circumstances } from './picture-of.js';
import { ResetGuard } from './reset-guard.js';
import { Setups } from './setups.js';
import { viewContext } from './view-context.js';
import { Visibility } from './visibility.js';

/** One element's workings: it runs a game's definition, and tells the view, the page and storage what happens. Only its element holds it. */
export class Session implements ReactiveController {
  readonly engine = new Engine<State>({
    stateChanged: (state, before, moved) => this.#stateChanged(state, before, moved),
    phaseChanged: (before) => this.#phaseChanged(before),
    nextAlarm: (state, nowMs) => this.#view.alarm?.(state, nowMs),
    settled: () => this.#settled(),
  });
  readonly commands: Commands = {
    start: () => this.#start(),
    again: () => this.#start('', undefined, this.#view.waitsForMove?.()),
    pause: () => this.#pause(),
    resume: () => this.#resume(),
    reset: () => this.#reset(),
    giveUp: () => this.#resetGuard.press(this.engine.run),
    retry: () => this.#retry(),
    mute: () => this.#speaker.toggle(),
  };

  readonly #element: ReactiveElement;
  readonly #definition: Definition;
  readonly #settings: GameSettings;
  readonly #language: Language;
  readonly #announcer: Announcer;
  readonly #speaker: Speaker;
  readonly #music: GameMusic;
  readonly #best: BestScore;
  readonly #keeping: Keeping;
  readonly #events: EventQueue;
  readonly #customStates: CustomStates;
  readonly #attachments: Attachment<unknown>[];
  readonly #setups: Setups<State>;
  readonly #loader: GameLoader<State>;
  readonly #game: Game;
  readonly #view: View<State>;
  readonly #frame: Frame;
  readonly #ending: Ending;
  readonly #resetGuard: ResetGuard;
  #resumeOnReturn = false;

  constructor(element: ReactiveElement, settings: Settings, definition: Definition) {
    const { engine, commands } = this;
    const { rules, texts, study, uses = [] } = definition;
    const values = settings.values as unknown as GameSettings;
    const store = new Store(() => !values.noStorage);
    const changed = (quietly?: boolean): void => (quietly === true ? this.#loader.invalidate() : this.#changed());
    const internals = element.attachInternals();
    this.#element = element;
    this.#definition = definition;
    this.#settings = values;
    this.#customStates = new CustomStates(internals);
    this.#events = new EventQueue(element);
    this.#best = new BestScore(store);
    this.#ending = new Ending(definition, engine);

    const shared = Object.assign({}, sharedTexts, ...uses.map((feature) => feature.texts));
    const language = (this.#language = new Language(element, values, shared, { tag: rules.game, texts }));
    const speaker = (this.#speaker = new Speaker(element, store));
    const music = (this.#music = new GameMusic(element, values, changed));
    const announcer = (this.#announcer = new Announcer(element));
    const game = (this.#game = viewContext({
      element,
      definition,
      settings: values,
      engine,
      language,
      announcer,
      speaker,
      variant: () => this.#loader.variant,
      held: () => this.#ending.held,
      upcoming: () => this.#upcoming(),
      play: (move, atMs) => this.#play(move, atMs),
      start: (variant, stamp) => this.#start(variant, stamp),
      pause: commands.pause,
      reset: commands.reset,
    }));

    const host = {
      element,
      rules,
      game,
      settings,
      language,
      speaker,
      music,
      engine,
      study,
      changed,
      refit: () => this.#frame.refit(),
    };
    this.#keeping = new Keeping({ ...host, store, internals });
    this.#attachments = [music, this.#keeping, ...uses.map((feature) => feature.attach(host))];
    this.#setups = new Setups(definition, settings, this.#attachments);
    this.#loader = new GameLoader(engine, this.#setups, values, this.#keeping, (message) => warn(element, message));
    for (const { tools = {} } of this.#attachments) Object.assign(game, tools);
    this.#view = definition.view(game);
    this.#resetGuard = new ResetGuard(game);

    // A clock that waits for the first move does so after a watcher's start screen too.
    const buttons = { ...commands, start: commands.again };
    // Controllers run in order, so a feature has placed the tab stop before focus or a form's reminder looks for it.
    this.#frame = new Frame(element, buttons, game.taps, [...this.#attachments, this.#view]);
    new Visibility(element, (visible) => this.#visibilityChanged(visible));
    element.addController(this);

    for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click']) {
      element.addEventListener(type, (event) => this.#onAnyInput(event), true);
    }
    this.#markStates();
  }

  get best(): number {
    return this.#best.value;
  }

  get error(): GameError | null {
    return this.#loader.error;
  }

  get beat(): Beat | undefined {
    return this.#music.beat;
  }

  get muted(): boolean {
    return this.#speaker.muted;
  }

  get link(): GameLink {
    return linkTo(this.#definition, this.engine, this.#setups, this.#loader, {
      view: this.#view,
      say: this.#game.say,
      lang: this.#language.tag,
      cards: this.#attachments.find(({ cards }) => cards)?.cards,
      insert: (owner, insert) => {
        this.#ending.insert(owner, insert);
        this.#element.requestUpdate();
      },
    });
  }

  /** Lets the settings that have changed take effect. */
  settle(): void {
    this.#loader.settle();
  }

  restore(record: unknown): void {
    this.#loader.restore(record);
  }

  formWasReset(): void {
    this.#keeping.results = [];
    this.#keeping.keeper?.form.clear();
  }

  settingChanged(name: string): void {
    for (const each of this.#attachments) each.settingChanged?.(name);
    this.#frame.refit();
    this.#changed();
  }

  mutedWasSet(): void {
    // A framework's `false` on first render is no reason to forget the player's choice.
    this.#speaker.choose(this.#settings.muted || (this.#element.hasUpdated ? false : undefined));
    this.#element.requestUpdate();
  }

  render(): TemplateResult {
    return this.#frame.render(pictureOf(this.#game, this.#view, this.#circumstances));
  }

  hostConnected(): void {
    this.#setups.open = true;
    this.#changed();
  }

  hostUpdate(): void {
    this.settle();
  }

  hostUpdated(): void {
    this.#cueMusic();
    this.#element.dispatchEvent(new Event(LINK_CHANGED));
  }

  get #circumstances(): Circumstances {
    return {
      ending: this.#ending,
      resetAsks: this.#resetGuard.asking,
      language: this.#language,
      muted: this.muted,
      best: this.#best,
      failure: this.#loader.failure,
      holdsEarlierWin: this.#keeping.keeper?.form.holdsEarlierWin,
      attachments: this.#attachments,
    };
  }

  #start(variant?: string, stamp?: number, waitsForMove = false): void {
    this.#retry();
    this.engine.waitsForMove = waitsForMove;
    this.#loader.start(variant, stamp);
  }

  #play(move: Move, atMs?: number): void {
    const { phase, run } = this.engine;
    if (phase === 'ready' && run && !this.#view.render(run.state).start) {
      const dealtAnew = this.#loader.catchUp();
      this.#start();
      // The move was made on yesterday's board.
      if (dealtAnew) return;
    }
    this.engine.play(move, atMs);
  }

  #upcoming(): State {
    this.#frame.refit();
    return this.#loader.upcoming();
  }

  #resume(): void {
    this.#loader.catchUp();
    this.engine.resume();
  }

  #pause(): void {
    this.#resumeOnReturn = false;
    if (this.engine.phase === 'playing') this.engine.pause();
  }

  #reset(): void {
    if (this.engine.run) this.#view.reset?.();
    this.#retry();
    this.#loader.renew();
  }

  /** Asks again for whatever failed to download. */
  #retry(): void {
    // A listener that resets the game at every error would otherwise ask without end.
    if (this.#events.sending?.type === 'game-error') return;
    for (const each of [this.#language, this.#speaker, this.#frame, ...this.#attachments]) each.retry?.();
  }

  #changed(): void {
    this.#loader.invalidate();
    this.#element.requestUpdate();
  }

  #onAnyInput(event: Event): void {
    this.#speaker.playerActed(event.type);
    this.settle();
    // Some browsers let music begin only inside an input handler.
    this.#cueMusic();
    // A held Enter would press every button that focus lands on.
    const { repeat, key } = event as KeyboardEvent;
    if (repeat && (key === 'Enter' || key === ' ') && this.#element.shadowRoot?.activeElement) event.preventDefault();
  }

  #visibilityChanged(visible: boolean): void {
    const { engine } = this;
    if (visible) {
      this.#loader.catchUp();
      if (this.#resumeOnReturn) engine.resume();
      return;
    }
    this.#resumeOnReturn ||= engine.phase === 'playing' && Boolean(this.#view.resumesItself?.());
    engine.pause();
    this.#keeping.keeper?.hidden();
  }

  #stateChanged(state: State, before: State, moved: boolean): void {
    const view = this.#view;
    const { score, level = 1 } = state;
    if (moved) {
      this.#resetGuard.forget();
      // These are not worth a whole game's wait.
      this.#keeping.retry();
      this.#speaker.retry();
    }
    if (!before.outcome && !this.#ending.practising) {
      const detail = view.moveDetail ? view.moveDetail(state, before) : moved && { correct: null };
      if (detail) this.#events.add('game-move', { ...detail, score, atMs: this.engine.run?.durationMs });
      if (level > (before.level ?? 1)) this.#events.add('game-level', { level });
      if (this.#definition.rules.countsAsBest?.(state) ?? state.outcome) this.#best.offer(score);
    }
    view.react?.(state, before);
  }

  #phaseChanged(before: Phase): void {
    const { phase, run } = this.engine;
    const { rules } = this.#definition;
    if (phase !== 'paused') this.#resumeOnReturn = false;
    if (before === 'loading' && !this.#loader.wasOnShow) this.#frame.refit();
    this.#resetGuard.forget();

    if (!this.#ending.practising) this.#events.phaseChanged(phase, before, run?.setup.seed);
    if (phase === 'error') this.#events.add('game-error', { ...this.error });
    if (!run) {
      this.#announcer.say();
      this.#best.close();
    } else if (before === 'playing' && run.state.outcome) this.#ended(run, run.state.outcome);
    else if (phase === 'paused' && before === 'playing') this.#announcer.say(this.#language.text('paused'));
    else if (phase !== 'playing') {
      this.#best.open(rules.game, termsKey(rules, (run.practiceOf ?? run).setup));
      this.#keeping.keeper?.form.recall();
    }
    this.#view.phaseChanged?.(before);
  }

  #ended(run: Run, outcome: Outcome): void {
    const { state, result, record } = run;
    const [game, view] = [this.#game, this.#view];
    const scene = view.render(state);
    this.#ending.at = performance.now();
    if (!run.practiceOf) {
      const detail = { game: this.#element.localName, ...result, grade: game.grade, record };
      for (const each of [...this.#attachments, view]) Object.assign(detail, each.endDetail?.(state));
      this.#events.add('game-end', detail);
      if (!view.unattended?.(state)) this.#keeping.remember(outcome, detail);
      // A loss with no end screen has nothing to come back to.
      this.#keeping.ended = [run, outcome === 'won' || scene.end !== false || this.#ending.held];
    }
    game.sound(outcome === 'lost' ? LOSE : this.#ending.verdictOn(state).cheered ? WIN : FINISH);
    game.say(spokenEnd(game, state, scene, this.#circumstances));
  }

  #settled(): void {
    if (this.engine.phase === 'playing' && !this.#element.isConnected) return this.#visibilityChanged(false);
    this.#keeping.keeper?.keepUp();
    this.#markStates();
    this.#cueMusic();
    this.#element.requestUpdate();
    this.#events.send();
  }

  #markStates(): void {
    const { phase, run } = this.engine;
    this.#customStates.set([phase, ...((run && this.#view.states?.(run.state)) ?? [])]);
  }

  #cueMusic(): void {
    const { phase, nowMs } = this.engine;
    this.#music.cue(phase === 'playing' && this.#speaker.audible, nowMs);
  }
}
