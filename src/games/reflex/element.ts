import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Alarm, Phase } from '../../core/engine.js';
import type { Terms } from '../../core/rules.js';
import { reflexTexts, sharedTexts } from '../../locales/en.js';
import type { Obstacle } from '../../shell/dealer.js';
import { GameElement, gameSettings } from '../../shell/game-element.js';
import { OnDemand } from '../../shell/on-demand.js';
import { listenToPads, type Source } from '../../shell/pad-input.js';
import type { Figure, Outline, Scene, Screen, Status } from '../../shell/view.js';
import { GOOD, MISS, SIGNAL as SIGNAL_SOUND, TAP, TICK } from '../../sound/effects.js';
import type { MusicRequest } from '../../sound/music.js';
import type { BeatView } from './beat.js';
import { describeRound, renderResults } from './results.js';
import {
  goalMs,
  PRESS,
  reflexOptions,
  reflexRules,
  RELEASE,
  SIGNAL,
  VOID,
  type Mode,
  type ReflexMode,
  type ReflexOptions,
  type ReflexState,
  type ReflexStats,
} from './rules.js';
import { seconds } from './seconds.js';
import { reflexStyles } from './styles.js';

declare module '../../shell/events.js' {
  interface GameEndFields {
    'reflex-pad': { stats: ReflexStats };
  }
}

/** A shorter press leaves the clock running, for a player who cannot hold. */
const SHORTEST_HOLD_MS = 300;
const CLOCK_FRAME_MS = 30;
const HIDE_CLOCK_AFTER_MS = 1000;
const HELP = { hold: 'reflexHelp', react: 'reflexHelpReact', beat: 'reflexHelpBeat' } as const;

/**
 * Hold, and let go when the clock reaches the goal. The score is points for closeness, up to 1,000 a round.
 * `easy` doubles the tolerance and `hard` halves it. `stats` is `{ rounds: [{ goalMs, actualMs, hit }] }`.
 *
 * @tag reflex-pad
 * @csspart pad - The pad.
 * @csspart signal - The pad, while it gives the signal in react mode.
 * @csspart pulse - The ring that marks each beat in beat mode.
 * @csspart goal - The goal, in seconds.
 * @csspart clock - The clock. In beat mode it shows the count-in, then how far off each tap was.
 * @csspart results - The row of result boxes.
 * @csspart result - One round's box.
 * @csspart hit - The box of a round that was hit.
 * @csspart miss - The box of a round that was missed.
 * @csspart again - The end screen's button.
 * @cssprop --game-gap - The space between result boxes.
 */
export class ReflexPad extends GameElement<ReflexState> {
  static override styles = reflexStyles;

  static {
    this.expose({ ...gameSettings, ...reflexOptions });
  }

  /**
   * 1 to 50 rounds. More hits than misses wins.
   * @attr rounds
   */
  declare rounds: number;
  /**
   * Early or late by at most this many seconds is a hit. The default is 0.35 in react mode and 0.08 in beat mode.
   * @attr tolerance
   */
  declare tolerance: number;
  /**
   * The shortest goal in seconds, from 0.5.
   * @attr min-goal
   */
  declare minGoal: number;
  /**
   * The longest goal in seconds. A hold ends by itself, as a miss, 3 seconds after it.
   * @attr max-goal
   */
  declare maxGoal: number;
  /**
   * The clock and its tick stop one second into the hold.
   * @attr hide-clock
   */
  declare hideClock: boolean;
  /**
   * `hold`; `react`: wait for the signal, then press; or `beat`: tap along with `music`, eight beats a round.
   * @attr mode
   */
  declare mode: ReflexMode;

  readonly #beatPart = new OnDemand(
    async () => {
      const part = await import('./beat.js');
      part.adorn(this.renderRoot as ShadowRoot);
      return part;
    },
    () => this.reconfigure(),
  );
  /** What is pressing the pad now. */
  #source?: Source;
  /** The time stamp of the press that began the hold. */
  #heldSince = 0;
  #ticks = 0;
  #goalComplaint?: string;

  constructor() {
    super(
      reflexRules(() => this.#beatPart.part?.beatMode as Mode),
      { ...sharedTexts, ...reflexTexts },
    );
  }

  protected override firstUpdated(): void {
    listenToPads(this.renderRoot, {
      down: (_pad, source, stamp) => this.#onDown(source, stamp),
      up: (source, stamp) => this.#onUp(source, stamp),
      cancel: (source) => this.#onCancel(source),
    });
  }

  protected override musicRequest(): MusicRequest | undefined {
    if (this.mode !== 'beat') return super.musicRequest();
    return { source: this.music ?? 'chiptune', follow: 'taps', bpm: this.bpm, offset: this.beatOffset };
  }

  protected override obstacle(findingBeat: boolean): Obstacle {
    const { soundtrack } = this;
    if (this.mode !== 'beat') return undefined;
    const missing = this.#beatPart.need();
    if (soundtrack?.beat) return missing;
    return findingBeat
      ? 'loading'
      : { code: 'no-beat', message: soundtrack?.problem ?? 'parts/music.js did not load.' };
  }

  protected override terms(variant: string): Terms<ReflexOptions> {
    const { options } = super.terms(variant);
    return { options: { ...options, ...this.#goalRange(), bpm: this.soundtrack?.beat?.bpm ?? null } };
  }

  protected override phaseChanged(before: Phase): void {
    const { state, engine } = this;
    if (engine.phase !== 'playing') this.#source = undefined;
    else if (before === 'paused') engine.play(VOID);
    else if (state?.options.mode === 'hold' && this.#source === undefined) this.announcer.say(this.#goalText(state));
  }

  protected override nextAlarm(state: ReflexState, nowMs: number): Alarm | undefined {
    const { stage, markMs } = state;
    if (stage === 'waiting') return { atMs: markMs, ring: () => this.engine.play(SIGNAL) };
    const beat = this.#beatView(state);
    if (beat) return { atMs: beat.comingMs };
    if (stage !== 'holding' || this.#ticks < 0) return undefined;
    return { atMs: Math.min(nowMs + CLOCK_FRAME_MS, markMs + (this.#ticks + 1) * 1000), ring: () => this.#tick(state) };
  }

  protected perform(state: ReflexState): void {
    const { happened, rounds, outcome, options } = state;
    const round = rounds.at(-1);
    if (happened === 'hold') this.#ticks = 0;
    if (happened === 'hold' || happened === 'tap') this.sound(TAP);
    if (happened === 'signal') {
      this.sound(SIGNAL_SOUND);
      this.announcer.say(this.text('now'));
    }
    if (happened === 'void') this.announcer.say(this.text('voided'));
    if (happened === 'round' && round) {
      this.sound(round.hit ? GOOD : MISS);
      // The music goes on, so a beat round gets one word.
      const brief = options.mode === 'beat' && !outcome;
      this.announcer.say(brief ? this.text(round.hit ? 'hit' : 'miss') : describeRound(this.language, round));
    }
    if (state.stage === 'idle' && !outcome) this.announcer.say(this.#goalText(state));
  }

  protected override endScreen(state: ReflexState, figures?: Figure[]): Screen {
    const screen = super.endScreen(state, figures);
    const text = [screen.text, this.text('thanks')].join(' ').trim();
    return { ...screen, text, sudden: state.options.mode === 'beat' };
  }

  protected outline(): Outline {
    const { text, language } = this;
    return {
      name: text('reflexName'),
      help: text(HELP[this.mode]),
      resetLabel: text('newGame'),
      below: renderResults(language, this.rounds, this.state?.rounds ?? []),
    };
  }

  protected scene(state: ReflexState): Scene {
    const { text, language } = this;
    const { stage, options, outcome } = state;
    const holds = options.mode === 'hold';
    const beat = this.#beatView(state);
    const { reading, mood } = this.#clock(state, beat);
    const label = this.#padLabel(state);
    const sunk = this.#source !== undefined || stage === 'holding';
    const board = html`<div class="board" part="board">
      ${holds ? html`<p class="goal">${text('goal')} <b part="goal">${seconds(language, goalMs(state), 1)}</b></p>` : nothing}
      <p class="clock ${mood ?? ''}" part="clock" dir="ltr">${reading}</p>
      <div class="well">
        ${!beat || beat.count < 0 ? nothing : keyed(beat.count, html`<i class="pulse" part="pulse"></i>`)}
        <button
          class="pad piece filled ${stage} ${sunk ? 'sunk' : ''}"
          part=${stage === 'signal' ? 'pad signal' : 'pad'}
          tabindex="0"
          aria-label=${stage === 'idle' ? `${label}. ${this.#goalText(state)}` : label}
        >
          ${label}
        </button>
      </div>
    </div>`;
    return {
      board,
      status: beat?.word ? { text: beat.word } : this.#status(state),
      screen: outcome ? this.endScreen(state) : undefined,
    };
  }

  /** One goal that is set carries the other's default with it. Two that cross are both ignored. */
  #goalRange(): Pick<ReflexOptions, 'minGoal' | 'maxGoal'> {
    const { minGoal, maxGoal, settings } = this;
    if (minGoal <= maxGoal) return { minGoal, maxGoal };
    if (!settings.given('maxGoal')) return { minGoal, maxGoal: minGoal };
    if (!settings.given('minGoal')) return { minGoal: maxGoal, maxGoal };
    const complaint = `${minGoal} ${maxGoal}`;
    if (complaint !== this.#goalComplaint)
      settings.complain('minGoal', minGoal, `at most max-goal, which is ${maxGoal}`);
    this.#goalComplaint = complaint;
    return { minGoal: reflexOptions.minGoal.fallback, maxGoal: reflexOptions.maxGoal.fallback };
  }

  #goalText(state: ReflexState): string {
    return this.text('goalIs', { count: goalMs(state) / 1000 });
  }

  #beatView(state: ReflexState): BeatView | undefined {
    const { phase, nowMs } = this.engine;
    return state.stage === 'tapping' && phase === 'playing'
      ? this.#beatPart.part?.viewBeat(state, nowMs, this.language)
      : undefined;
  }

  #clock({ stage, markMs, rounds, options }: ReflexState, beat?: BeatView): { reading: string; mood?: string } {
    const { language } = this;
    if (stage === 'holding') {
      const heldMs = Math.max(0, this.engine.nowMs - markMs);
      return { reading: options.hideClock && heldMs >= HIDE_CLOCK_AFTER_MS ? '· · ·' : seconds(language, heldMs) };
    }
    const round = stage === 'waiting' || stage === 'signal' ? undefined : rounds.at(-1);
    const hit = beat?.hit ?? round?.hit;
    const reading = beat?.readout ?? seconds(language, round?.actualMs ?? 0);
    return { reading, mood: hit === undefined ? undefined : hit ? 'good' : 'bad' };
  }

  #padLabel({ stage, options }: ReflexState): string {
    if (options.mode === 'hold')
      return this.text(stage === 'idle' ? 'hold' : this.#source === undefined ? 'stop' : 'letGo');
    if (this.engine.phase === 'ready') return this.text('start');
    return this.text(stage === 'tapping' ? 'tap' : stage === 'signal' ? 'now' : 'wait');
  }

  #status({ happened, rounds }: ReflexState): Status | undefined {
    const round = rounds.at(-1);
    if (happened === 'void') return { text: this.text('voided') };
    if (happened !== 'round' || !round) return undefined;
    return { text: this.text(round.hit ? 'hit' : 'miss'), mood: round.hit ? 'good' : 'bad', key: rounds.length };
  }

  /** A tick each second lets the goal be counted by ear. */
  #tick({ markMs, options }: ReflexState): void {
    const second = Math.floor((this.engine.nowMs - markMs) / 1000);
    if (second === this.#ticks) return;
    this.#ticks = options.hideClock ? -1 : second;
    this.sound(TICK);
  }

  #onDown(source: Source, stamp: number): void {
    const { engine, phase, state } = this;
    // A second finger or key cannot disturb a hold. Taps may overlap.
    if (!state || (this.#source !== undefined && state.options.mode === 'hold')) return;
    this.#source = source === 'click' ? undefined : source;
    this.requestUpdate();
    if (state.stage === 'holding') return this.#release(state, stamp);
    this.#heldSince = stamp;
    engine.start(stamp);
    // In the other modes the first press only starts the game.
    if (phase === 'playing' || state.options.mode === 'hold') engine.play(PRESS, engine.timeOf(stamp));
  }

  #onUp(source: Source, stamp: number): void {
    if (source !== this.#source) return;
    this.#source = undefined;
    this.requestUpdate();
    if (this.state?.stage === 'holding' && stamp - this.#heldSince >= SHORTEST_HOLD_MS)
      this.#release(this.state, stamp);
  }

  #onCancel(source?: Source): void {
    if (source !== undefined && source !== this.#source) return;
    this.#source = undefined;
    // Removing the pad blurs it in the middle of a render.
    queueMicrotask(() => {
      if (this.state?.stage === 'holding') this.engine.play(VOID);
      this.requestUpdate();
    });
  }

  /** The hold is the difference between two events' own time stamps, whenever their handlers came to run. */
  #release({ markMs }: ReflexState, stamp: number): void {
    this.engine.play(RELEASE, markMs + Math.round(stamp - this.#heldSince));
  }
}
