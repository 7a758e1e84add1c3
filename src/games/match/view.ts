import {
  GOOD,
  learnedFigure,
  MISS,
  reviewScreen,
  TAP,
  type CardTools,
  type Game,
  type Status,
  type Tile,
  type View,
} from '../../kit.js';
import { renderBoard } from './board.js';
import { fitBoard } from './layout.js';
import { answersFor, type MatchOptions } from './options.js';
import { moveOf, questionCount, rightPositions, type MatchState } from './rules.js';

/** 0 for the prompts, and 1 for the answers. */
type Side = 0 | 1;

/** A longer correction is only shown on the board, and spoken. */
const LONGEST_CORRECTION = 70;

export function view(game: Game<MatchState, MatchOptions> & CardTools): View<MatchState> {
  const { text, say, sound } = game;
  /** The card that waits for its partner. It counts only in the state that it was chosen in. */
  let choice: { side: Side; position: number; state: MatchState } | undefined;
  /** The note of the last match. It outlasts its round, so that there is time to read it. */
  let noteShown: string | undefined;
  let longest: { tiles: Tile[]; wording: string; text: string } | undefined;

  const chosenIn = (state: MatchState): typeof choice => (choice?.state === state ? choice : undefined);
  const tileAt = (state: MatchState, side: Side, position: number): Tile =>
    game.tiles(side + 1)[side ? state.answers[position].answer : state.prompts[position].card];
  const sidesOf = (card: number): [Tile, Tile] => [game.tiles(1)[card], game.tiles(2)[card]];
  const compared = (state: MatchState): Tile[] =>
    state.latest?.map((position, side) => tileAt(state, side as Side, position)) ?? [];

  function press(side: Side, position: number): void {
    const shown = game.state;
    if (game.phase === 'ready') game.start();
    const { state } = game;
    // Past midnight, a daily game is not the one that was on show.
    if (!state || state.seed !== shown?.seed || game.phase !== 'playing') return;
    if (side ? state.answers[position].spent : state.prompts[position].matchedTo !== undefined) return;
    const other = chosenIn(state);
    const undoes = other?.side === side && other.position === position;
    if (!undoes) game.voice(tileAt(state, side, position).face);
    if (other && other.side !== side)
      return game.play(side ? moveOf(other.position, position) : moveOf(position, other.position));
    // The hint is pressed for the word that was just missed, and not for whichever comes next.
    if (side && state.latest && position === hintIn(state)) return game.play(moveOf(state.latest[0], position));
    choice = undoes ? undefined : { side, position, state };
    sound(TAP);
    game.redraw();
  }

  /** After a mistake, the answer that would have been right. */
  function hintIn(state: MatchState): number | undefined {
    return state.happened === 'mismatch' && state.latest
      ? rightPositions(state, state.prompts[state.latest[0]])[0]
      : undefined;
  }

  function renderCards(state: MatchState, side: Side): unknown[] {
    const { prompts, answers, happened, latest } = state;
    const done = side ? answers.map(({ spent }) => spent) : prompts.map(({ matchedTo }) => matchedTo !== undefined);
    const chosen = chosenIn(state);
    const hint = hintIn(state);
    return done.map((matched, position) => {
      const { face } = tileAt(state, side, position);
      const pressed = chosen?.side === side && chosen.position === position;
      const wrong = happened === 'mismatch' && latest?.[side] === position && !chosen;
      const marks = {
        chosen: pressed,
        matched,
        wrong,
        hint: side && position === hint,
        missed: !side && prompts[position].missed,
      };
      const parts = [
        side ? 'answer' : 'prompt',
        ...Object.keys(marks).filter((name) => marks[name as keyof typeof marks]),
      ];
      const name = matched ? text('doneFace', { face: game.nameOf(face) }) : game.nameOf(face);
      const place = { face, name, parts: parts.join(' '), spent: matched, pressed };
      return game.card(place, position, done.length, (at) => press(side, at));
    });
  }

  function correction([prompt, answer]: Tile[]): string {
    // Isolated, so that words in another script keep the sentence in order.
    const nameOf = ({ face }: Tile): string => `\u2068${game.nameOf(face)}\u2069`;
    return text('goesWith', { prompt: nameOf(prompt), answer: nameOf(answer) });
  }

  function correctionIn(state: MatchState): string {
    return correction([compared(state)[0], tileAt(state, 1, hintIn(state) as number)]);
  }

  function status(state: MatchState): Status | undefined {
    if (state.happened === 'mismatch') {
      const sentence = correctionIn(state);
      const showsAsWords = sentence.length <= LONGEST_CORRECTION && compared(state).every(({ face }) => face.text);
      const said = showsAsWords ? sentence : text('notQuite');
      return { text: said, mood: 'bad', quotesCards: showsAsWords, key: state.latest?.join() };
    }
    if (noteShown && state.latest) return { text: noteShown, authored: true };
    return state.happened === 'match' ? { text: text('right'), mood: 'good', key: state.latest?.join() } : undefined;
  }

  function longestStatus(): string {
    const tiles = game.tiles(1);
    const wording = correction(sidesOf(0));
    if (longest?.tiles !== tiles || longest.wording !== wording) {
      const corrections = tiles.map((_, card) => correction(sidesOf(card)).slice(0, LONGEST_CORRECTION));
      const all = [...corrections, ...tiles.map(({ card }) => card.note ?? '')];
      longest = { tiles, wording, text: all.reduce((most, each) => (each.length > most.length ? each : most)) };
    }
    return longest.text;
  }

  return {
    outline: (state) => ({
      name: text('matchName'),
      help: text('matchHelp'),
      figures: [learnedFigure(game, state?.learned, state && questionCount(state))],
    }),

    render: (state) => ({
      board: renderBoard(game, state, renderCards(state, 0), renderCards(state, 1)),
      status: status(state),
      longestStatus: longestStatus(),
      end: state.outcome ? reviewScreen(game, state.missed.map(sidesOf), questionCount(state)) : undefined,
    }),

    fit(board, room) {
      const { options, deal } = game.state as MatchState;
      const counts = [Math.min(options.rows, deal[0].length), Math.min(answersFor(options), new Set(deal[2]).size)];
      const lanes = counts.map((count, side) => ({
        count,
        ruler: game.ruler(game.tiles(side + 1).map(({ face }) => face)),
      }));
      return fitBoard(board, room, lanes, (board.querySelector('.round') as HTMLElement).offsetTop);
    },

    react(state) {
      const { happened, learned } = state;
      if (happened === 'deal') return say(text('newRound'));
      noteShown = happened === 'match' ? compared(state)[0].card.note : undefined;
      sound(happened === 'match' ? GOOD : MISS);
      if (happened === 'mismatch') return say(`${text('notQuite')} ${correctionIn(state)}`);
      say(
        [text('right'), noteShown, text('progress', { learned, count: questionCount(state) })]
          .filter(Boolean)
          .join(' '),
      );
    },

    moveDetail: (state) =>
      state.happened === 'deal'
        ? undefined
        : { correct: state.happened === 'match', faces: compared(state).map(({ face }) => game.plain(face)) },

    waitsForMove: () => true,

    resumesItself: () => true,
  };
}
