import {
  GOOD,
  html,
  learnedFigure,
  MISS,
  nothing,
  part,
  reviewScreen,
  TAP,
  type CardTools,
  type CleanCard,
  type Game,
  type Place,
  type Scene,
  type Status,
  type Tile,
  type View,
} from '../../kit.js';
import { renderBoard, renderCorrection } from './board.js';
import { canBeTyped } from './dealing.js';
import type * as dictationCode from './dictation.js';
import { Field } from './field.js';
import { formsOf } from './forms.js';
import type { SpellOptions } from './options.js';
import { HINT, questionCount, solution, type SpellState } from './rules.js';

const loadDifference = part(() => import('./difference.js'));

/** A card with one side would show its own answer. */
export function isDictated({ dictation }: SpellOptions, card: CleanCard): boolean {
  return dictation || !card.match;
}

export function view(
  game: Game<SpellState, SpellOptions> & CardTools & { loaded(): typeof dictationCode | undefined },
): View<SpellState> {
  const { text, say, sound } = game;
  const field = new Field(game, check);
  let dictation: dictationCode.Dictation | undefined;
  /** A move that starts the game needs no question put to it. */
  let isMoving = false;
  /** Counts the failed tries at typing a correction, so that each is answered. */
  let tries = 0;
  let leftOut = 0;

  const sidesOf = (question: number): [Tile, Tile] => [game.tiles(1)[question], game.tiles(2)[question]];
  const inHand = ({ queue, latest }: SpellState): [Tile, Tile] => sidesOf(queue[0] ?? latest?.[0]);

  const dictationOf = ({ card }: Tile): typeof dictation => (isDictated(game.settings, card) ? dictation : undefined);

  function standIn(state: SpellState): Place | undefined {
    const [tile] = inHand(state);
    return state.happened === 'wrong' ? undefined : dictationOf(tile)?.standIn(tile);
  }

  function ask(state: SpellState): void {
    const [tile] = inHand(state);
    if (dictationOf(tile)?.put(tile)) return;
    game.voice(tile.face);
    say(game.nameOf(tile.face));
  }

  /** Returns whether the rules took it. */
  function play(move: number | string): boolean {
    const before = game.state;
    // Without it, a correction is shown with no letters marked.
    loadDifference().then(game.redraw, () => {});
    isMoving = true;
    game.play(move);
    isMoving = false;
    field.focus();
    return game.state !== before;
  }

  function check(): void {
    if (!field.text) return field.focus();
    if (play(field.text) || game.state?.happened !== 'wrong') return;
    tries++;
    sound(MISS);
    sayCorrection(game.state);
  }

  /** Keeps what is right of the typing so far, and adds a letter. In a correction too, so that nobody is stuck. */
  function hint(): void {
    const typed = [...field.text.normalize().toLowerCase()];
    play(HINT);
    if (game.phase !== 'playing' || !game.state) return;
    const letters = [...formsOf(solution(game.state))[0]];
    const wrongAt = letters.findIndex((letter, at) => letter !== ' ' && letter.toLowerCase() !== typed[at]);
    field.text = letters.slice(0, wrongAt + 1 || undefined).join('');
    say(field.text);
  }

  function pressCard(state: SpellState): void {
    // Looking again is no chance to copy.
    if (standIn(state)?.parts?.includes('covered')) field.text = '';
    ask(state);
    field.focus();
  }

  function sayCorrection(state: SpellState): void {
    const [answer] = formsOf(solution(state));
    say(`${text('notQuite')} ${text('correction', { answer, letters: [...answer].join(' ') })} ${text('copyIt')}`);
  }

  function feedback({ happened, latest, answers, options }: SpellState): unknown {
    if (!latest || happened === 'hint') return nothing;
    const [question, typed] = latest;
    const [written] = answers[question];
    const { lang } = sidesOf(question)[1].face;
    // The status line is under a phone's keyboard. This also shows how a forgiven answer is written.
    if (happened !== 'wrong') return html`<p class="last" lang=${lang ?? nothing} translate="no">${written}</p>`;
    const forms = formsOf(written);
    const columns = typed && loadDifference.module?.difference(typed, forms, options.marking === 'exact');
    return renderCorrection(columns || [[typed, forms[0]]], lang);
  }

  function status({ happened, latest }: SpellState): Status | undefined {
    if (!latest) return undefined;
    if (happened === 'wrong') return { text: text('copyIt'), mood: 'bad', key: tries };
    const { note } = sidesOf(latest[0])[0].card;
    if (note && happened !== 'hint') return { text: note, authored: true };
    return happened === 'right'
      ? { text: text('right'), mood: 'good', key: latest[0] }
      : { text: text('comesBack'), quiet: true };
  }

  function render(state: SpellState): Scene {
    const [asked, answer] = inHand(state);
    const place = standIn(state) ?? { face: asked.face, name: game.nameOf(asked.face), parts: 'prompt' };
    const missed = state.missed.map(([question]) => sidesOf(question));
    const notes = game.tiles(1).map(({ card }) => card.note ?? '');
    return {
      board: renderBoard(game, state, {
        card: game.loneCard(place, () => pressCard(state)),
        label: place.face === asked.face ? `${text('yourAnswer')}: ${place.name}` : text('yourAnswer'),
        lang: answer.face.lang,
        feedback: feedback(state),
        type: () => dictation?.cover(),
        check,
        hint,
        skip: () => play(''),
        insert(letter) {
          dictation?.cover();
          field.insert(letter);
        },
      }),
      status: status(state),
      longestStatus: notes.reduce((most, each) => (each.length > most.length ? each : most), text('copyIt')),
      below: leftOut ? html`<p class="help">${text('leftOut', { count: leftOut })}</p>` : undefined,
      // Nothing may be heard before the player acts.
      start: isDictated(game.settings, asked.card),
      end: state.outcome ? reviewScreen(game, missed, questionCount(state)) : undefined,
    };
  }

  return {
    outline: (state) => ({
      name: text('spellName'),
      help: text('spellHelp'),
      figures: [learnedFigure(game, state && questionCount(state) - state.queue.length, state && questionCount(state))],
    }),

    render,

    fit(board) {
      field.node = board.querySelector('input') as HTMLInputElement;
      // A keyboard that shrinks the page has the board fitted anew, which moves the question.
      field.keepInView();
      const card = board.querySelector('.lone') as HTMLElement;
      return board.offsetHeight - card.offsetHeight + parseFloat(getComputedStyle(card).minHeight);
    },

    phaseChanged(before) {
      const { phase, state } = game;
      dictation?.cover();
      if (!state) return;
      if (phase === 'playing' && !isMoving) ask(state);
      // Anything but a start, a pause or an end is another game.
      if (phase === 'playing' || (before === 'playing' && phase !== 'ready')) return;
      field.text = '';
      leftOut = game.deck().filter((card) => !canBeTyped(card)).length;
      const code = game.loaded();
      dictation ??= code && new code.Dictation(game);
    },

    react(state) {
      const { happened, latest, queue } = state;
      if (happened === 'hint') return sound(TAP);
      field.text = '';
      sound(happened === 'wrong' ? MISS : happened === 'right' ? GOOD : TAP);
      if (happened === 'wrong') return sayCorrection(state);
      say(text(happened === 'right' ? 'right' : 'comesBack'));
      say(sidesOf(latest?.[0] as number)[0].card.note);
      if (queue.length) ask(state);
    },

    moveDetail({ happened, latest }) {
      const [question, typed] = latest as [number, string];
      const faces = sidesOf(question).map(({ face }) => game.plain(face));
      return { correct: happened === 'corrected' ? null : happened === 'right', faces, typed };
    },

    waitsForMove: () => true,

    resumesItself: () => true,
  };
}
