// What stands above the pad: the clock, what it is to be read against, and the goal.
import { html, keyed, nothing, type Game, type TemplateResult } from '../../kit.js';
import type { BeatView } from './beat.js';
import { faultOf } from './results.js';
import { goalMs, type PlayedRound, type ReflexState } from './rounds.js';
import { seconds } from './seconds.js';

const HIDE_CLOCK_AFTER_MS = 1000;

/** The round that the clock stands at. */
function lastRound({ stage, rounds }: ReflexState): PlayedRound | undefined {
  return stage === 'holding' || stage === 'waiting' || stage === 'signal' ? undefined : rounds.at(-1);
}

function reading(game: Game, { stage, markMs, options }: ReflexState, round?: PlayedRound): string {
  if (stage === 'holding') {
    const heldMs = Math.max(0, game.elapsedMs - markMs);
    return options.hideClock && heldMs >= HIDE_CLOCK_AFTER_MS ? '· · ·' : seconds(game, heldMs);
  }
  return seconds(game, round?.actualMs ?? 0);
}

export function renderReadout(game: Game, state: ReflexState, beat?: BeatView): TemplateResult {
  const round = lastRound(state);
  const hit = beat?.hit ?? round?.hit;
  const label = game.text(round && !state.outcome ? 'nextGoal' : 'goal');
  const next = seconds(game, goalMs(state), 1);
  // A goal of another width is a new element, and not the old one shifting.
  const goal = keyed(
    label + next.length,
    html`<p class="goal" part="figure figure-goal">${label} <b part="goal">${next}</b></p>`,
  );
  // In hold mode the time is a real one, whatever went wrong.
  const fault = round && !round.goalMs ? faultOf(game, round) : '';
  const clock = beat?.readout ?? (fault || reading(game, state, round));
  const caption = round?.goalMs
    ? `${game.text('goal')} ${seconds(game, round.goalMs, 1)}`
    : clock === fault
      ? ''
      : fault;
  const mood = hit === undefined ? '' : hit ? 'good' : 'bad';
  return html`<div class="readout">
      <p class="clock ${mood} ${clock === fault ? 'worded' : ''}" part="clock" dir=${clock === fault ? 'auto' : 'ltr'}>
        ${clock}
      </p>
      <p class="caption" part="caption">${caption}</p>
    </div>
    ${state.options.mode === 'hold' ? goal : nothing}`;
}
