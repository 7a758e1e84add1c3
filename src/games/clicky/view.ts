import {
  afterPaint,
  BAD,
  GOOD,
  html,
  nothing,
  type CardTools,
  type DealtFace,
  type Game,
  type Status,
  type TemplateResult,
  type View,
} from '../../kit.js';
import type { ClickyOptions } from './options.js';
import type { ClickyState } from './rules.js';

const SHUFFLE_MS = 200;

export function view(game: Game<ClickyState, ClickyOptions> & CardTools): View<ClickyState> {
  const { text } = game;
  /** After a loss, the next game is on show as soon as the losing press has been drawn. */
  let upcoming: ClickyState | undefined;
  /** The card that lost the last game. */
  let repeated: DealtFace | undefined;

  function onShow(state: ClickyState): ClickyState {
    return (state.outcome === 'lost' && upcoming) || state;
  }

  /** The card that the last move pressed. */
  function pressedFace(state: ClickyState, before: ClickyState): DealtFace {
    return game.tiles(before.level)[state.latest].face;
  }

  function status({ happened, score }: ClickyState): Status | undefined {
    if (happened === 'deal') return undefined;
    const isNew = happened === 'new';
    return { text: text(isNew ? 'correct' : 'incorrect'), mood: isNew ? 'good' : 'bad', key: score };
  }

  function showNextDeal(): void {
    if (game.phase !== 'lost' || upcoming) return;
    upcoming = game.upcoming();
    game.animateDeal(SHUFFLE_MS);
    game.redraw();
  }

  function press(position: number): void {
    showNextDeal();
    const shown = game.state && onShow(game.state);
    if (game.phase === 'lost') game.start();
    // Past midnight, a daily game is not the one that was on show.
    if (game.state?.seed === shown?.seed) game.play(position);
  }

  /** Its room is kept all through the game, so that the board stays as it is. */
  function renderRecap(state: ClickyState | undefined): TemplateResult {
    const recap =
      state && upcoming && repeated
        ? html`<span>${text('score')}: <b>${game.number(state.score)}</b></span>
            <span class="repeated">${text('pressedTwice')} ${game.thumbnail(repeated)}</span>`
        : nothing;
    return html`<p class="recap" part="recap">${recap}</p>`;
  }

  return {
    outline: (state) => ({
      name: text('clickyName'),
      help: text('clickyHelp'),
      figures: Array.isArray(game.settings.cardCount) ? [game.figure('level', state ? onShow(state).level : 1)] : [],
      below: renderRecap(state),
    }),

    render(state) {
      const { level, order } = onShow(state);
      const faces = order.map((card) => game.tiles(level)[card].face);
      const places = faces.map((face) => ({ face, name: game.nameOf(face) }));
      return {
        board: game.grid(places, press, { spellSounds: true }),
        score: state.outcome === 'lost' ? 0 : state.score,
        status: status(state),
        end: state.outcome === 'won' && {},
      };
    },

    react(state, before) {
      const { happened, outcome, level } = state;
      game.voice(pressedFace(state, before));
      game.sound(happened === 'new' ? GOOD : BAD);
      game.say(status(state)?.text);
      if (level > before.level) game.say(text('levelUp', { level }));
      if (!outcome) game.animateDeal(SHUFFLE_MS);
      if (outcome !== 'lost') return;
      repeated = pressedFace(state, before);
      game.say(`${text('pressedTwice')} ${game.nameOf(repeated)}.`);
      afterPaint(showNextDeal);
    },

    phaseChanged: () => (upcoming = undefined),

    moveDetail: (state, before) => ({
      correct: state.happened === 'new',
      faces: [game.plain(pressedFace(state, before))],
    }),

    waitsForMove: () => true,

    resumesItself: () => true,
  };
}
