import {
  GOOD,
  html,
  keyed,
  MISS,
  nothing,
  pulseMs,
  SIGNAL as SIGNAL_SOUND,
  TAP,
  TICK,
  type BeatTools,
  type Game,
  type Status,
  type TemplateResult,
  type View,
} from '../../kit.js';
import { viewBeat, type BeatView } from './beat.js';
import { Input } from './input.js';
import type { ReflexOptions } from './options.js';
import { renderReadout } from './readout.js';
import { describeRound, faultOf, renderResults } from './results.js';
import { goalMs, SIGNAL, VOID, type PlayedRound, type ReflexState } from './rounds.js';

const CLOCK_FRAME_MS = 30;
/** Music ends without warning, and a player taps on. */
const BEATS_PAST_THE_END = 3;
const HELP = { hold: 'reflexHelp', react: 'reflexHelpReact', beat: 'reflexHelpBeat' } as const;

export function view(game: Game<ReflexState, ReflexOptions> & BeatTools): View<ReflexState> {
  const { text, say, sound, settings } = game;
  const input = new Input(game);
  /** The seconds of this hold that have been sounded; -1 once the clock is hidden. */
  let ticks = 0;

  function goalText(state: ReflexState): string {
    return text('goalIs', { count: goalMs(state) / 1000 });
  }

  function padLabel({ stage, options }: ReflexState): string {
    if (options.mode === 'hold') return text(stage === 'idle' ? 'hold' : input.source === undefined ? 'stop' : 'letGo');
    if (game.phase === 'ready') return text('start');
    return text(stage === 'tapping' ? 'tap' : stage === 'signal' ? 'now' : 'wait');
  }

  function verdict(round: PlayedRound): string {
    return (!round.goalMs && faultOf(game, round)) || text(round.hit ? 'hit' : 'miss');
  }

  function status({ happened, rounds }: ReflexState): Status | undefined {
    const round = rounds.at(-1);
    if (happened === 'void') return { text: text('voided') };
    if (happened !== 'round' || !round) return undefined;
    return { text: verdict(round), mood: round.hit ? 'good' : 'bad', key: rounds.length };
  }

  /** A tick each second lets the goal be counted by ear. */
  function tick({ markMs, options }: ReflexState): void {
    const second = Math.floor((game.elapsedMs - markMs) / 1000);
    if (second === ticks) return;
    ticks = options.hideClock ? -1 : second;
    sound(TICK);
  }

  function renderBoard(state: ReflexState, beat?: BeatView): TemplateResult {
    const { stage } = state;
    const label = padLabel(state);
    const sunk = input.source !== undefined || stage === 'holding';
    return html`<div class="board" part="board">
      ${renderReadout(game, state, beat)}
      <div class="well">
        ${!beat || beat.count < 0 || beat.count === input.skippedTo ? nothing : keyed(beat.count, html`<i class="pulse" part="pulse"></i>`)}
        <button
          class="pad piece filled ${stage} ${sunk ? 'sunk' : ''}"
          tabindex="0"
          part=${stage === 'signal' ? 'pad plate signal' : 'pad plate'}
          aria-label=${stage === 'idle' ? `${label}. ${goalText(state)}` : label}
        >
          ${label}
        </button>
      </div>
    </div>`;
  }

  return {
    outline: (state) => ({
      name: text('reflexName'),
      help: text(HELP[settings.mode]),
      resetLabel: text('newGame'),
      below: renderResults(game, settings.rounds, state?.rounds ?? []),
    }),

    render(state) {
      const beat = viewBeat(game, state);
      return {
        board: renderBoard(state, beat),
        status: beat?.word ? { text: beat.word } : status(state),
        end: {
          text: text('thanks'),
          sudden: state.options.mode === 'beat' && BEATS_PAST_THE_END * pulseMs(state.options),
        },
      };
    },

    react(state) {
      const { happened, rounds, outcome, options } = state;
      const round = rounds.at(-1);
      if (happened === 'hold') ticks = 0;
      if (happened === 'hold' || happened === 'tap') sound(TAP);
      if (happened === 'signal') {
        sound(SIGNAL_SOUND);
        say(text('now'));
      }
      if (happened === 'void') say(text('voided'));
      if (happened === 'round' && round) {
        sound(round.hit ? GOOD : MISS);
        // The music goes on, so a beat round gets one word.
        const brief = options.mode === 'beat' && !outcome;
        say(brief ? text(round.hit ? 'hit' : 'miss') : describeRound(game, round));
      }
      if (state.stage === 'idle' && !outcome) say(goalText(state));
    },

    phaseChanged(before) {
      const { state, phase } = game;
      if (phase !== 'playing') input.source = input.skippedTo = undefined;
      else if (before === 'paused') game.play(VOID);
      else if (state?.options.mode === 'hold' && input.source === undefined) say(goalText(state));
    },

    alarm(state, nowMs) {
      const { stage, markMs } = state;
      if (stage === 'waiting') return { atMs: markMs, ring: () => game.play(SIGNAL) };
      const beat = viewBeat(game, state);
      if (beat) return { atMs: beat.comingMs };
      if (stage !== 'holding' || ticks < 0) return undefined;
      return { atMs: Math.min(nowMs + CLOCK_FRAME_MS, markMs + (ticks + 1) * 1000), ring: () => tick(state) };
    },

    moveDetail(state) {
      const { happened, rounds, taps } = state;
      const round = rounds.at(-1);
      if (happened === 'round' && round) return { correct: round.hit, goalMs: round.goalMs, actualMs: round.actualMs };
      if (happened === 'hold') return { correct: null, goalMs: goalMs(state), actualMs: null };
      return happened === 'tap' ? { correct: null, goalMs: 0, actualMs: taps?.offMs } : undefined;
    },
  };
}
