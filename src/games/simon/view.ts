import {
  BAD,
  html,
  keyed,
  listenToPads,
  range,
  toMs,
  type Game,
  type Status,
  type TemplateResult,
  type View,
} from '../../kit.js';
import { STRICT, type SimonOptions, type SimonSettings } from './options.js';
import { padGeometry, PADS } from './pads.js';
import { expectedPad, PRESS_LIT_MS, REMIND, timing, type SimonState } from './rules.js';

const MOST_REMINDERS = 3;
const CONFIRM_MS = 3000;
const DOUBLE_TAP_MS = 350;

/** The pad, from 0, that a number key stands for. */
function padOfKey(event: KeyboardEvent, pads: number): number | undefined {
  // Keys typed into slotted content are the page's, and those in a field are a name.
  const target = event.target as Element;
  const inside = target.getRootNode() === event.currentTarget && !target.matches('input');
  if (!inside || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // The code covers layouts, such as the French, whose digits need Shift.
  const digit = /^[1-8]$/.exec(event.key) ?? /(?<=^Digit)[1-8]/.exec(event.code);
  return digit && Number(digit[0]) <= pads ? Number(digit[0]) - 1 : undefined;
}

export function view(game: Game<SimonState, SimonOptions & SimonSettings>): View<SimonState> {
  const { text, say, settings } = game;
  let activeAtMs = 0;
  let reminders = 0;
  let restarted = false;
  /** What the player had reached when the game restarted itself. */
  let lastScore = 0;
  let lastPad: number | undefined;
  /** A start button that was touched in play, and waits for a second touch. */
  let asking: { variant: string; untilMs: number } | undefined;

  function stir(): void {
    activeAtMs = game.elapsedMs;
    reminders = 0;
  }

  /** The second half of a double tap. If the sequence does repeat there, it is a press like any other. */
  function isEcho(state: SimonState, pad: number): boolean {
    const soon = state.progress > 0 && game.elapsedMs < state.waitingSinceMs + DOUBLE_TAP_MS;
    return soon && pad === lastPad && pad !== expectedPad(state);
  }

  function press(pad: number | undefined): void {
    stir();
    if (pad === undefined || game.phase !== 'playing' || isEcho(game.state as SimonState, pad)) return;
    asking = undefined;
    lastPad = pad;
    game.play(pad);
  }

  function isAsking(): boolean {
    return game.phase === 'playing' && game.elapsedMs < (asking?.untilMs ?? 0);
  }

  /** The buttons lie between the pads, where a finger can brush them. */
  function start(event: MouseEvent, variant = ''): void {
    if (game.taps.isSecond(event)) return;
    const mayBeBrushed = game.phase === 'playing' && event.detail > 0 && game.taps.byTouch;
    if (!mayBeBrushed || (isAsking() && asking?.variant === variant)) return game.start({ variant });
    asking = { variant, untilMs: game.elapsedMs + CONFIRM_MS };
    say(text('confirmStart'));
  }

  function padName(pad: number): string {
    return text('padName', { number: pad + 1, shape: text(PADS[pad].shape) });
  }

  function display({ outcome, stage, level }: SimonState): string {
    if (outcome) return text(outcome === 'won' ? 'displayWon' : 'displayLost');
    return stage === 'mistake' ? '--' : game.number(game.phase === 'ready' ? 0 : level);
  }

  function status({ outcome, stage, lives }: SimonState): Status | undefined {
    if (outcome) return { text: text(outcome), mood: outcome === 'won' ? 'good' : 'bad' };
    if (game.phase === 'ready' && lives > 1) return { text: text('strictHint'), quiet: true };
    if (game.phase !== 'playing') return undefined;
    if (isAsking()) return { text: text('confirmStart') };
    if (stage === 'mistake') return { text: text('mistake', { count: lives }), mood: 'bad' };
    return { text: text(stage === 'listening' ? 'yourTurn' : 'watch') };
  }

  /** A restart clears the score before a player who was watching the pads has read it. */
  function statusShown(state: SimonState): Status | undefined {
    const own = status(state);
    if (!restarted || state.score || !lastScore || game.phase === 'ready') return own;
    return { ...own, text: [own?.text, text('lastScore', { score: lastScore })].filter(Boolean).join(' · ') };
  }

  function renderPad(pad: number, { lit, options }: SimonState): TemplateResult {
    const { place, viewBox, segment } = padGeometry(pad, options.pads);
    const shining = pad === lit && game.running;
    return html`<button
      class="pad piece ${shining ? 'lit' : ''}"
      part=${shining ? 'pad lit' : 'pad'}
      data-pad=${pad}
      aria-label=${padName(pad)}
      .style=${`${place};--_pad:var(--_pad-${pad + 1})`}
    >
      <svg class="segment" part="segment" viewBox=${viewBox} aria-hidden="true">
        <path d=${segment}></path>
        <path class="glow" d=${segment}></path>
      </svg>
      <svg class="mark" part="mark" viewBox="0 0 24 24" aria-hidden="true"><path d=${PADS[pad].mark}></path></svg>
    </button>`;
  }

  function renderConsole(state: SimonState): TemplateResult {
    const reading = display(state);
    return html`<div class="console" part="board console">
      <div class="hub" part="hub">
        ${keyed(reading, html`<div class="display ${state.stage}" part="display">${reading}</div>`)}
        <button class="filled" part="start" @click=${(event: MouseEvent) => start(event)}>${text('start')}</button>
        <button part="strict" title=${text('strictHint')} @click=${(event: MouseEvent) => start(event, STRICT)}>
          ${text('strict')}
        </button>
      </div>
      ${range(state.options.pads).map((pad) => renderPad(pad, state))}
    </div>`;
  }

  listenToPads(game, { down: (pad) => press(Number(pad.dataset.pad)) });
  game.listen('keydown', (event) => {
    const pad = padOfKey(event, settings.pads);
    if (pad !== undefined) event.preventDefault();
    press(event.repeat ? undefined : pad);
  });
  game.listen('pointermove', stir);

  return {
    outline: (state) => ({
      name: text('simonName'),
      help: text(settings.mode === 'reverse' ? 'simonHelpReverse' : 'simonHelp', { count: settings.pads }),
      figures: [game.figure('level', state?.level ?? 1), game.figure('lives', state?.lives ?? settings.lives)],
    }),

    render: (state) => ({ board: renderConsole(state), status: statusShown(state), end: false }),

    react(state, before) {
      const { happened, lit, level, dimMs } = state;
      if (lit !== null && dimMs !== before.dimMs && happened !== 'parade') {
        game.sound([[PADS[lit].hertz, 0, (happened === 'step' ? timing(state).litMs : PRESS_LIT_MS) / 1000]]);
        if (happened === 'step') say(padName(lit));
      }
      if (happened === 'mistake') game.sound(BAD);
      if (happened === 'listen' || happened === 'mistake') asking = undefined;
      if (happened === 'listen' || (happened === 'mistake' && !state.outcome)) say(status(state)?.text);
      if (level > before.level) say(text('levelUp', { level }));
      if (happened === 'restart' && state.pressed && !settings.noRestart && !game.held) {
        game.start({ variant: game.variant });
        restarted = true;
        lastScore = state.score;
      }
    },

    phaseChanged(before) {
      if (before === 'ready') restarted = false;
      asking = undefined;
      stir();
      // Nobody knows after a pause how far they had come.
      if (before === 'paused' && game.phase === 'playing') game.play(REMIND);
    },

    alarm({ stage, options, waitingSinceMs }) {
      if (stage !== 'listening' || !options.remindAfter) return undefined;
      const idleSinceMs = activeAtMs;
      return {
        atMs: Math.max(idleSinceMs, waitingSinceMs) + toMs(options.remindAfter),
        ring() {
          if (idleSinceMs !== activeAtMs) return;
          if (reminders++ < MOST_REMINDERS) game.play(REMIND);
          else game.pause();
        },
      };
    },

    states: ({ stage }) => (game.phase === 'playing' && stage === 'listening' ? ['listening'] : []),

    moveDetail({ happened, lit }, before) {
      if (happened !== 'press' && happened !== 'pass' && happened !== 'mistake') return undefined;
      // Running out of time is a mistake with no pad.
      return { correct: happened !== 'mistake', pad: lit === null ? null : lit + 1, expected: expectedPad(before) + 1 };
    },

    unattended: ({ pressed }) => restarted && !pressed,
  };
}
