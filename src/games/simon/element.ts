import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Alarm, Phase } from '../../core/engine.js';
import { flag } from '../../core/options.js';
import type { Terms } from '../../core/rules.js';
import { range, toMs } from '../../core/values.js';
import { sharedTexts, simonTexts } from '../../locales/en.js';
import type { Obstacle } from '../../shell/dealer.js';
import { GameElement, gameSettings } from '../../shell/game-element.js';
import { listenToPads } from '../../shell/pad-input.js';
import { Roving } from '../../shell/roving.js';
import type { Outline, Scene, Status } from '../../shell/view.js';
import { BAD } from '../../sound/effects.js';
import type { MusicRequest } from '../../sound/music.js';
import { padGeometry, PADS } from './pads.js';
import { REMIND, simonRules, type SimonOptions, type SimonState, type SimonStats } from './rules.js';
import { simonStyles } from './styles.js';

declare module '../../shell/events.js' {
  interface GameEndFields {
    'simon-board': { stats: SimonStats };
  }
}

const STRICT = 'strict';
const MOST_REMINDERS = 3;

/**
 * Pads light and sound in a growing sequence, which the player repeats. The score is the levels completed.
 * `easy` is 4 pads and 8 levels. `hard` is the original toy's pace, and 3 seconds without a press is a mistake.
 * The custom state `listening` is set while it is the player's turn. `stats` is `{ mistakes }`.
 *
 * @tag simon-board
 * @csspart pad - A pad.
 * @csspart lit - A pad, while it is lit.
 * @csspart mark - A pad's shape.
 * @csspart hub - The middle of the console.
 * @csspart display - The level, `--`, `WIN` or `LOST`.
 * @csspart level - The level, in the bar of figures.
 * @csspart start - The Start button.
 * @csspart strict - The button that starts a game with one life.
 * @csspart lives - The lives left.
 * @cssprop --game-pad-1 - The first pad's colour. The others are `--game-pad-2` to `--game-pad-8`.
 */
export class SimonBoard extends GameElement<SimonState> {
  static override styles = simonStyles;

  static {
    this.expose({ ...gameSettings, ...simonRules.options, noRestart: flag });
  }

  /**
   * 2 to 8 pads, each with its own colour, shape and tone.
   * @attr pads
   */
  declare pads: number;
  /**
   * 1 to 100 levels.
   * @attr levels
   */
  declare levels: number;
  /**
   * This many mistakes on one level lose. Completing a level restores them.
   * @attr lives
   */
  declare lives: number;
  /**
   * Idle seconds before the sequence is shown again, free of charge; 0 is never. Three in a row pause the game.
   * @attr remind-after
   */
  declare remindAfter: number;
  /**
   * Stays on `LOST`, where a new game would begin after two seconds.
   * @attr no-restart
   */
  declare noRestart: boolean;
  /**
   * `repeat`, or `reverse` to enter the sequence backwards.
   * @attr mode
   */
  declare mode: SimonOptions['mode'];

  readonly #roving = new Roving(this, 'ring');
  #activeAtMs = 0;
  #reminders = 0;
  #restarted = false;

  constructor() {
    super(simonRules, { ...sharedTexts, ...simonTexts });
    this.addEventListener('pointermove', () => this.#stir());
    this.addEventListener('keydown', (event) => this.#onKey(event));
  }

  protected override firstUpdated(): void {
    listenToPads(this.renderRoot, { down: (pad) => this.#press(Number(pad.dataset.pad)) });
  }

  protected override variants(): string[] {
    return ['', STRICT];
  }

  protected override musicRequest(): MusicRequest | undefined {
    const request = super.musicRequest();
    return request && { ...request, follow: 'steps', bpm: this.bpm, offset: this.beatOffset };
  }

  protected override obstacle(findingBeat: boolean): Obstacle {
    return findingBeat && !this.#begun ? 'loading' : undefined;
  }

  protected override terms(variant: string): Terms<SimonOptions> {
    const { options } = super.terms(variant);
    // A change of music does not end a game. It keeps the tempo that it began with.
    const bpm = (this.#begun?.options ?? this.soundtrack?.beat)?.bpm ?? null;
    return { options: { ...options, lives: variant === STRICT ? 1 : options.lives, bpm } };
  }

  protected override countsAsBest(): boolean {
    return true;
  }

  protected override unattended({ pressed }: SimonState): boolean {
    return this.#restarted && !pressed;
  }

  protected override phaseChanged(before: Phase): void {
    if (before === 'ready') this.#restarted = false;
    this.#stir();
    this.#markListening();
    if (before === 'paused' && this.state?.stage === 'showing') this.engine.play(REMIND);
  }

  protected override nextAlarm({ stage, options, waitingSinceMs }: SimonState): Alarm | undefined {
    if (stage !== 'listening' || !options.remindAfter) return undefined;
    const activeAtMs = this.#activeAtMs;
    return {
      atMs: Math.max(activeAtMs, waitingSinceMs) + toMs(options.remindAfter),
      ring: () => {
        if (activeAtMs !== this.#activeAtMs) return;
        if (this.#reminders++ < MOST_REMINDERS) this.engine.play(REMIND);
        else this.pause();
      },
    };
  }

  protected perform(state: SimonState, before: SimonState): void {
    const { happened, lit, level, dimMs } = state;
    this.#markListening();
    if (lit !== null && dimMs !== before.dimMs && happened !== 'parade') {
      this.sound([[PADS[lit].hertz, 0, (dimMs - (this.engine.run?.durationMs ?? 0)) / 1000]]);
      if (happened === 'step') this.announcer.say(this.#padName(lit));
    }
    if (happened === 'mistake') this.sound(BAD);
    if (happened === 'listen' || (happened === 'mistake' && !state.outcome))
      this.announcer.say(this.#status(state)?.text);
    if (level > before.level) this.announcer.say(this.text('levelUp', { level }));
    if (happened !== 'restart' || !state.pressed || this.noRestart) return;
    this.dealer.start(this.dealer.variant);
    this.#restarted = true;
  }

  protected outline(): Outline {
    const { text, state } = this;
    return {
      name: text('simonName'),
      help: text(this.mode === 'reverse' ? 'simonHelpReverse' : 'simonHelp', { count: this.pads }),
      figures: [this.figure('level', state?.level ?? 1), this.figure('lives', state?.lives ?? this.lives)],
    };
  }

  protected scene(state: SimonState): Scene {
    const { text } = this;
    const display = this.#display(state);
    const strict = this.#begun && this.dealer.variant === STRICT;
    const board = html`<div
      class="console"
      part="board"
      @keydown=${this.#roving.listener}
      @focusin=${this.#roving.listener}
    >
      <div class="hub" part="hub">
        ${keyed(display, html`<div class="display ${state.stage}" part="display">${display}</div>`)}
        <button class="filled" part="start" @click=${() => this.start()}>${text('start')}</button>
        <button class=${strict ? 'filled bad' : ''} part="strict" @click=${() => this.dealer.start(STRICT)}>
          ${text('strict')}
        </button>
      </div>
      ${range(state.options.pads).map((pad) => this.#renderPad(pad, state))}
    </div>`;
    return { board, status: this.#status(state) };
  }

  /** The game in hand, once it has started. */
  get #begun(): SimonState | undefined {
    return this.engine.phase === 'ready' ? undefined : this.state;
  }

  #renderPad(pad: number, { lit, options }: SimonState): TemplateResult {
    const { place, viewBox, segment } = padGeometry(pad, options.pads);
    const shining = pad === lit && this.engine.running;
    return html`<button
      class="pad piece ${shining ? 'lit' : ''}"
      part=${shining ? 'pad lit' : 'pad'}
      data-pad=${pad}
      tabindex=${this.#roving.tabIndex(pad, options.pads)}
      aria-label=${this.#padName(pad)}
      .style=${`${place};--_pad:var(--game-pad-${pad + 1},var(--_pad-${pad + 1}))`}
    >
      <svg class="segment" viewBox=${viewBox} aria-hidden="true">
        <path d=${segment}></path>
        <path class="glow" d=${segment}></path>
      </svg>
      <svg class="mark" part="mark" viewBox="0 0 24 24" aria-hidden="true"><path d=${PADS[pad].mark}></path></svg>
    </button>`;
  }

  #padName(pad: number): string {
    return this.text('padName', { number: pad + 1, shape: this.text(PADS[pad].shape) });
  }

  #display({ outcome, stage, level }: SimonState): string {
    if (outcome) return this.text(outcome === 'won' ? 'displayWon' : 'displayLost');
    return stage === 'mistake' ? '--' : this.language.number(this.#begun ? level : 0);
  }

  #status({ outcome, stage, lives }: SimonState): Status | undefined {
    if (outcome) return { text: this.text(outcome), mood: outcome === 'won' ? 'good' : 'bad' };
    if (this.engine.phase !== 'playing') return undefined;
    if (stage === 'mistake') return { text: this.text('mistake', { count: lives }), mood: 'bad' };
    return { text: this.text(stage === 'listening' ? 'yourTurn' : 'watch') };
  }

  #markListening(): void {
    const listening = this.engine.phase === 'playing' && this.state?.stage === 'listening';
    this.internals.states?.[listening ? 'add' : 'delete']('listening');
  }

  #stir(): void {
    this.#activeAtMs = this.engine.nowMs;
    this.#reminders = 0;
  }

  #onKey(event: KeyboardEvent): void {
    this.#stir();
    // Keys typed into slotted content are the page's.
    if (!this.shadowRoot?.activeElement || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // The code covers layouts, such as the French, whose digits need Shift.
    const digit = /^[1-8]$/.exec(event.key) ?? /(?<=^Digit)[1-8]/.exec(event.code);
    if (digit && Number(digit[0]) <= this.pads) this.#press(Number(digit[0]) - 1);
  }

  #press(pad: number): void {
    this.#stir();
    this.engine.play(pad);
  }
}
