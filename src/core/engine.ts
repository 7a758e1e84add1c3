import type { Move, State } from './rules.js';
import type { Run } from './run.js';

export type Phase = 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost' | 'error';

/** Something a view wants done at a game time: redraw a clock, remind an idle player. */
export interface Alarm {
  atMs: number;
  /** Without this, it only asks for a render. */
  ring?(): void;
}

export interface EngineListener<S extends State> {
  stateChanged(state: S, before: S, moved: boolean): void;
  phaseChanged(before: Phase): void;
  nextAlarm(state: S, nowMs: number): Alarm | undefined;
  /** The engine is consistent again, so it is safe to run the page's own listeners. */
  settled(): void;
}

/** A timer this late means that the page was busy, and input may be waiting. */
const LATE_MS = 50;

/** Runs a game in real time: its phase, its pausable clock and its one timer. */
export class Engine<S extends State> {
  phase: Phase = 'loading';
  run?: Run<S>;
  /** The clock of the game that is started next, or has been, stands still until a move is made. */
  waitsForMove = false;
  readonly #listener: EngineListener<S>;
  /** The `performance.now()` of game time 0, while the clock runs. */
  #originMs?: number;
  #stoppedAtMs = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(listener: EngineListener<S>) {
    this.#listener = listener;
  }

  /** Whether the clock runs: in play, and after the end until the game is out of sight. */
  get running(): boolean {
    return this.#originMs !== undefined;
  }

  get nowMs(): number {
    return this.timeOf(performance.now());
  }

  /** The time played, which stands still once the game is over. */
  get elapsedMs(): number {
    return this.run?.state.outcome ? this.run.durationMs : this.nowMs;
  }

  /** The game time of an event's time stamp. */
  timeOf(stamp: number): number {
    return this.#originMs === undefined ? this.#stoppedAtMs : Math.round(stamp - this.#originMs);
  }

  /** Drops the game in hand, and waits in `phase` with another or with none. */
  load(phase: Exclude<Phase, 'playing'>, run?: Run<S>, atMs = 0): void {
    if (this.run) this.run.onChange = undefined;
    this.run = run;
    if (run) run.onChange = (before, moved) => this.#stateChanged(run.state, before, moved);
    if (phase === 'paused') this.waitsForMove = false;
    this.#stopClock(atMs);
    this.#enter(phase);
    this.#settle();
  }

  start(stamp = performance.now()): void {
    if (this.phase === 'ready') this.#startClock(stamp);
  }

  resume(): void {
    if (this.phase === 'paused') this.#startClock(performance.now());
  }

  /** Pauses a game in play. After the end, it stops whatever is still being shown. */
  pause(): void {
    const { nowMs } = this;
    if (this.phase === 'playing') this.run?.advance(nowMs);
    this.#stopClock(nowMs);
    if (this.phase === 'playing') this.#enter('paused');
    this.#settle();
  }

  /** With no move, this only lets time pass. */
  play(move: Move | undefined, atMs = this.nowMs): void {
    if (this.phase !== 'playing' || !this.run) return;
    if (this.waitsForMove) this.#originMs = performance.now();
    this.waitsForMove = false;
    atMs = Math.max(Math.round(atMs), this.run.durationMs);
    // Time stamps are coarser than the clock in some browsers, and can be ahead of it.
    if (atMs > this.nowMs) this.#originMs = performance.now() - atMs;
    if (move === undefined) this.run.advance(atMs);
    else this.run.play(move, atMs);
    this.#settle();
  }

  #startClock(stamp: number): void {
    if (!this.waitsForMove) this.#originMs = Math.min(stamp, performance.now()) - this.#stoppedAtMs;
    this.#enter('playing');
    this.#settle();
  }

  #stopClock(atMs: number): void {
    this.#stoppedAtMs = atMs;
    this.#originMs = undefined;
  }

  #stateChanged(state: S, before: S, moved: boolean): void {
    this.#listener.stateChanged(state, before, moved);
    if (state.outcome && !before.outcome) this.#enter(state.outcome);
  }

  #enter(phase: Phase): void {
    const before = this.phase;
    this.phase = phase;
    this.#listener.phaseChanged(before);
  }

  #settle(): void {
    this.#setTimer();
    this.#listener.settled();
  }

  #setTimer(): void {
    clearTimeout(this.#timer);
    const { run, nowMs } = this;
    if (!run || !this.running) return;
    const alarm = this.phase === 'playing' ? this.#listener.nextAlarm(run.state, nowMs) : undefined;
    const wakeMs = Math.min(run.dueMs, alarm?.atMs ?? Infinity);
    if (wakeMs === Infinity) return;

    const wake = (): void => {
      const { state } = run;
      run.advance(this.nowMs);
      if (alarm && alarm.atMs <= this.nowMs && run.state === state) alarm.ring?.();
      this.#settle();
    };
    this.#timer = setTimeout(() => {
      // Let a press that was made in time, but is still queued, come before the deadline that it beat.
      if (this.nowMs - wakeMs > LATE_MS) this.#timer = setTimeout(wake);
      else wake();
    }, wakeMs - nowMs);
  }
}
