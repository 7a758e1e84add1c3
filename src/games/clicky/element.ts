import { CardGame, cardGameSettings } from '../../cards/card-game.js';
import type { DealtFace } from '../../cards/face.js';
import { dealFromCentre } from '../../cards/motion.js';
import type { Sizes } from '../../core/options.js';
import { randomFor, shuffled } from '../../core/random.js';
import type { Setup, Terms } from '../../core/rules.js';
import { asList } from '../../core/values.js';
import { faceKey } from '../../decks/card.js';
import { gemDeck } from '../../decks/gems.js';
import { cardTexts, clickyTexts, sharedTexts } from '../../locales/en.js';
import type { Obstacle } from '../../shell/dealer.js';
import type { Outline, Scene, Status } from '../../shell/view.js';
import { BAD, GOOD } from '../../sound/effects.js';
import { clickyRules, type ClickyOptions, type ClickyState, type ClickyStats } from './rules.js';
import { clickyStyles } from './styles.js';

declare module '../../shell/events.js' {
  interface GameEndFields {
    'clicky-deck': { stats: ClickyStats };
  }
}

const SHUFFLE_MS = 200;

/**
 * Press every card once and only once; all cards reshuffle after each press. The score is the correct presses.
 * `easy` is 6 cards and `hard` is 20. `stats` is `{ level }`.
 *
 * @tag clicky-deck
 */
export class ClickyDeck extends CardGame<ClickyState> {
  static override styles = clickyStyles;

  static {
    this.expose({ ...cardGameSettings('gems'), ...clickyRules.options });
  }

  /**
   * 2 to 100 cards. A list (`6,12,18`) is played as levels. With an author's deck the default is all of it, up to 20.
   * @attr card-count
   */
  declare cardCount: Sizes;

  /** The deck's faces, each once. */
  #faces: DealtFace[] = [];
  /** After a loss, the next game is on show already. */
  #upcoming?: ClickyState;
  #shuffled = false;

  constructor() {
    super(clickyRules, { ...sharedTexts, ...cardTexts, ...clickyTexts });
    this.deckSource.gems = gemDeck;
  }

  protected deckChanged(): Obstacle {
    const faces = new Map(this.loaded.cards.map((card) => [faceKey(card), card]));
    this.#faces = [...faces.values()].map((face, index) => ({ ...face, number: index + 1 }));
    const message = 'All the cards in the deck look the same. Give it at least two different cards.';
    return faces.size < 2 ? { code: 'deck-invalid', message } : undefined;
  }

  protected override terms(): Terms<ClickyOptions> {
    return { options: { cardCount: this.fitToDeck('cardCount', this.#faces.length) }, deck: this.loaded.fingerprint };
  }

  protected override prepare({ seed, options }: Setup<ClickyOptions>): Promise<unknown> | undefined {
    const draw = (size: number, level: number): DealtFace[] =>
      shuffled(this.#faces, randomFor(seed, 'draw', level)).slice(0, size);
    const wasOnShow = this.#upcoming?.seed === seed;
    this.#upcoming = undefined;
    const loading = this.showFaces(asList(options.cardCount).map(draw));
    return wasOnShow ? undefined : loading;
  }

  protected override resumesItself(): boolean {
    return true;
  }

  protected override countsAsBest(): boolean {
    return true;
  }

  protected press(position: number): void {
    if (this.phase === 'ready') this.engine.start();
    else if (this.phase === 'lost') this.start();
    const { state } = this;
    if (!state || this.engine.phase !== 'playing') return;
    this.voice(this.dealt[state.level - 1][state.order[position]]);
    this.engine.play(position);
  }

  protected perform(state: ClickyState, before: ClickyState): void {
    const { happened, outcome, level } = state;
    this.sound(happened === 'new' ? GOOD : BAD);
    this.announcer.say(this.#status(state)?.text);
    if (level > before.level) this.announcer.say(this.text('levelUp', { level }));
    this.#shuffled = outcome !== 'won';
    if (outcome !== 'lost') return;
    const setup = this.setup(this.dealer.nextSeed, '');
    this.prepare(setup);
    this.#upcoming = clickyRules.begin(setup);
  }

  protected override updated(): void {
    super.updated();
    if (this.#shuffled) dealFromCentre(this.renderRoot, SHUFFLE_MS);
    this.#shuffled = false;
  }

  protected outline(): Outline {
    const level = (this.#upcoming ?? this.state)?.level ?? 1;
    return {
      name: this.text('clickyName'),
      help: this.text('clickyHelp'),
      figures: Array.isArray(this.cardCount) ? [this.figure('level', level)] : [],
      below: this.renderCredits(),
    };
  }

  protected scene(state: ClickyState): Scene {
    const { level, order, score } = this.#upcoming ?? state;
    const places = order.map((card) => this.dealt[level - 1][card]).map((face) => ({ face, name: this.nameOf(face) }));
    return {
      ...this.grid(places, true),
      score,
      status: this.#status(state),
      screen: state.outcome === 'won' ? this.endScreen(state) : undefined,
    };
  }

  #status({ happened, score }: ClickyState): Status | undefined {
    if (happened === 'deal') return undefined;
    const isNew = happened === 'new';
    return { text: this.text(isNew ? 'correct' : 'incorrect'), mood: isNew ? 'good' : 'bad', key: score };
  }
}
