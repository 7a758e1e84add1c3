import {
  GOOD,
  html,
  MISS,
  nothing,
  SIGNAL,
  TAP,
  TICK,
  type CardTools,
  type Figure,
  type Game,
  type Place,
  type Screen,
  type Status,
  type TemplateResult,
  type Tile,
  type View,
} from '../../kit.js';
import { clockSeconds, minutesAndSeconds, nextSecondMs } from './clock.js';
import type { MemoryOptions, MemorySettings } from './options.js';
import { isComputersTurn, type MemoryState } from './rules.js';

/** There is none for one person alone. */
interface Turns {
  loaded(): typeof import('./turns.js') | undefined;
}

const TURN_OVER_MS = 160;
const DEAL_MS = 340;
const SPOKEN_SECONDS_LEFT = [30, 10];
const TICKING_SECONDS = 5;
/** A player who pressed a card this shortly before time ran out is about to press another. */
const HURRY_MS = 1500;

/** `correct` for each thing that a flip can do. */
const VERDICTS: Partial<Record<MemoryState['happened'], boolean | null>> = {
  flip: null,
  unflip: null,
  match: true,
  mismatch: false,
};

export function view(game: Game<MemoryState, MemoryOptions & MemorySettings> & CardTools & Turns): View<MemoryState> {
  const { text, say, sound, figure, settings, loaded: turns } = game;
  let dealtAt = -Infinity;
  let pressedAtMs = -Infinity;

  const turnText = (state: MemoryState): string => turns()?.turnText(game, state) ?? '';

  function tileAt({ level, tiles }: MemoryState, position: number): Tile {
    return game.tiles(level)[tiles[position]];
  }

  /** A mismatch that the rules have turned back stays in view while its sound plays, or until the next flip. */
  function lingers(state: MemoryState, position: number): boolean {
    const { happened, latest } = state;
    return (
      happened === 'hide' &&
      latest.includes(position) &&
      latest.some((each) => game.isSounding(tileAt(state, each).face))
    );
  }

  function placeAt(state: MemoryState, position: number): Place {
    const matched = state.matched[position];
    const previewed = state.stage === 'preview' && game.phase === 'playing';
    const open = state.open.includes(position) || lingers(state, position);
    if (!matched && !previewed && !open) return { name: text('faceDown') };
    const { face } = tileAt(state, position);
    const name = game.nameOf(face);
    if (!matched) return { face, name, parts: 'face-up' };
    return { face, name: text('matchedFace', { face: name }), parts: 'face-up matched', spent: true };
  }

  /** A timed game has two times to tell apart. */
  function clock(seconds: number, key: 'timeLeft' | 'timeTaken'): Figure {
    return figure('clock', minutesAndSeconds(seconds, game), text(settings.timeLimit ? key : 'time'));
  }

  function longestNote({ deal }: MemoryState): string {
    const notes = deal.flatMap((_, level) => game.tiles(level + 1).map(({ card }) => card.note ?? ''));
    return notes.reduce((longest, note) => (note.length > longest.length ? note : longest));
  }

  /** The note of the pair that was matched last, until the next card is turned. */
  function noteOf(state: MemoryState): string | undefined {
    if (state.happened !== 'match') return undefined;
    return state.latest.map((position) => tileAt(state, position).card.note).find(Boolean);
  }

  function status(state: MemoryState): Status | undefined {
    const note = noteOf(state);
    if (note) return { text: note, authored: true };
    if (state.happened === 'match') return { text: text('match'), mood: 'good', key: state.flips };
    if (state.happened === 'mismatch') return { text: text('noMatch') };
    if (state.stage === 'preview') return game.phase === 'playing' ? { text: text('preview') } : undefined;
    return state.outcome ? undefined : { text: turnText(state) };
  }

  function startScreen(): Screen | boolean {
    const { timeLimit, preview, music } = settings;
    return timeLimit ? { figures: [clock(Math.ceil(timeLimit), 'timeLeft')] } : Boolean(preview || music);
  }

  function endScreen(state: MemoryState): Screen {
    return {
      figures: [figure('flips', state.flips), clock(Math.floor(game.elapsedMs / 1000), 'timeTaken')],
      ...(state.happened === 'timeout'
        ? {
            title: text('timeUp'),
            ...turns()?.standingsAtTimeUp(game, state),
            sudden: game.elapsedMs - pressedAtMs < HURRY_MS,
          }
        : turns()?.standings(game, state)),
    };
  }

  function renderBack(position: number): TemplateResult {
    const number = settings.numbered ? html`<b class="number" part="number">${game.number(position + 1)}</b>` : nothing;
    return html`<span class="back" part="back" aria-hidden="true">${number}</span>`;
  }

  function press(position: number): void {
    if (performance.now() < dealtAt + TURN_OVER_MS + DEAL_MS) return;
    // The cards lie face down, so the press holds even if starting deals another day's, or pictures are still to come.
    if (game.phase === 'ready' && !startScreen()) game.start({ stamp: performance.now() });
    pressedAtMs = game.elapsedMs;
    game.play(position);
  }

  function animateDeal(): void {
    if (game.animateDeal(DEAL_MS, TURN_OVER_MS)) dealtAt = performance.now();
  }

  function announceBoard(state: MemoryState): void {
    say(state.stage === 'preview' ? text('preview') : turnText(state));
  }

  function announceMatch(state: MemoryState): void {
    const count = state.matched.filter((matched) => !matched).length / 2;
    sound(GOOD);
    say(text('match'));
    say(noteOf(state));
    if (count && !isComputersTurn(state)) say(text('pairsLeft', { count }));
  }

  function announceFlip(state: MemoryState): void {
    const { happened, latest, tiles } = state;
    const position = latest[latest.length - 1];
    const { face } = tileAt(state, position);
    say(`${text('card', { face: game.nameOf(face), position: position + 1, count: tiles.length })}.`);
    game.voice(face);
    if (happened === 'match') return announceMatch(state);
    sound(happened === 'flip' ? TAP : MISS);
    if (happened === 'mismatch') say(text('noMatch'));
  }

  function warnOfTime(state: MemoryState): void {
    if (!state.options.timeLimit || state.stage === 'preview') return;
    const count = clockSeconds(state, game.elapsedMs);
    if (SPOKEN_SECONDS_LEFT.includes(count)) say(text('secondsLeft', { count }));
    if (count <= TICKING_SECONDS) sound(TICK);
  }

  return {
    outline: (state) => ({
      name: text('memoryName'),
      help: text('memoryHelp'),
      figures: [
        figure('flips', state?.flips ?? 0),
        clock(state ? clockSeconds(state, game.elapsedMs) : 0, 'timeLeft'),
        ...(Array.isArray(settings.pairs) ? [figure('level', state?.level ?? 1)] : []),
      ],
    }),

    render: (state) => ({
      board: game.grid(
        state.tiles.map((_, position) => placeAt(state, position)),
        press,
        { back: renderBack },
      ),
      below: turns()?.renderPlayers(html, game, state),
      status: status(state),
      longestStatus: longestNote(state),
      start: startScreen(),
      end: state.outcome ? endScreen(state) : undefined,
    }),

    react(state, before) {
      const { happened, level } = state;
      if (happened === 'deal') {
        animateDeal();
        say(text('levelUp', { level }));
        announceBoard(state);
      } else if (happened === 'hide' || happened === 'unflip') {
        // This also takes the names of the cards that turned back out of the live region.
        say(turnText(state));
        if (state.turn !== before.turn) sound(SIGNAL);
        if (happened === 'unflip') sound(TAP);
      } else if (happened !== 'timeout') announceFlip(state);
    },

    phaseChanged(before) {
      if (before === 'won' || before === 'lost') animateDeal();
      if (before === 'ready') pressedAtMs = -Infinity;
      if (game.state && before === 'ready' && game.phase === 'playing') announceBoard(game.state);
    },

    reset: animateDeal,

    alarm: (state, nowMs) =>
      state.stage === 'cleared' ? undefined : { atMs: nextSecondMs(state, nowMs), ring: () => warnOfTime(state) },

    moveDetail(state) {
      const correct = VERDICTS[state.happened];
      if (correct === undefined || isComputersTurn(state)) return undefined;
      return { correct, faces: state.latest.map((position) => game.plain(tileAt(state, position).face)) };
    },

    waitsForMove: () => !startScreen(),

    resumesItself: () => !settings.timeLimit,
  };
}
