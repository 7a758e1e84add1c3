import { html } from 'lit';
import { CardGame, cardGameSettings, type Place } from '../../cards/card-game.js';
import { dealFromCentre, prefersStillness } from '../../cards/motion.js';
import type { Alarm, Phase } from '../../core/engine.js';
import type { Difficulty, Sizes } from '../../core/options.js';
import type { Setup, Terms } from '../../core/rules.js';
import { asList } from '../../core/values.js';
import type { CleanCard } from '../../decks/card.js';
import { cardTexts, memoryTexts, sharedTexts } from '../../locales/en.js';
import type { Obstacle } from '../../shell/dealer.js';
import { OnDemand } from '../../shell/on-demand.js';
import type { Figure, Outline, Scene, Screen, Status } from '../../shell/view.js';
import { GOOD, MISS, SIGNAL, sleighBells, TAP, TICK } from '../../sound/effects.js';
import { clockSeconds, minutesAndSeconds, nextSecondMs } from './clock.js';
import { handDealer, type Hand, type Tile } from './hand.js';
import { memoryOptions, peopleIn, type MemoryOptions } from './options.js';
import { isComputersTurn, memoryRules, type MemoryState, type MemoryStats } from './rules.js';
import { memoryStyles } from './styles.js';
import type { Turns } from './turns.js';

declare module '../../shell/events.js' {
  interface GameEndFields {
    'memory-grid': { stats: MemoryStats; missed: CleanCard[] };
  }
}

const TURN_OVER_MS = 160;
const DEAL_MS = 340;
const SPOKEN_SECONDS_LEFT = [30, 10];
const TICKING_SECONDS = 5;

/**
 * Concentration. The score rises with pairs found, and with fewer flips and less time.
 * `easy` is 6 pairs with `reveal` 1.5, and `hard` is 12 pairs with 0.5. `stats` is
 * `{ flips, pairs, players: [{ name, pairs }] }`, and `game-end` also has `missed`: the cards that the player
 * mismatched after having seen their partner.
 *
 * @tag memory-grid
 * @csspart face-up - A card, while it is face up.
 * @csspart matched - A card, once it is matched.
 * @csspart back - A card's back.
 * @csspart flips - The number of flips.
 * @csspart clock - The clock, as `m:ss`.
 * @csspart players - The players and their pairs.
 * @csspart player - One player.
 * @csspart active - The player whose turn it is.
 * @csspart start - The start screen's button.
 * @cssprop --game-card-back - The cards' back: a colour, a gradient or a picture's `url()`.
 */
export class MemoryGrid extends CardGame<MemoryState> {
  static override styles = memoryStyles;

  static {
    this.expose({ ...cardGameSettings('animals'), ...memoryOptions });
  }

  /**
   * 2 to 100 pairs, drawn at random for each game. A list (`4,6,8`) is played as levels. With an author's deck the
   * default is all of it, up to 20.
   * @attr pairs
   */
  declare pairs: Sizes;
  /**
   * A countdown in seconds for each level; at zero the game is lost. Without it the clock counts up.
   * @attr time-limit
   */
  declare timeLimit: number | null;
  /**
   * How many seconds a mismatch stays up, from 0.1.
   * @attr reveal
   */
  declare reveal: number;
  /**
   * How many seconds all cards are shown at the start of a level.
   * @attr preview
   */
  declare preview: number;
  /**
   * Up to 4: a count, or names (`Ada,Ben`). A match earns another turn.
   * @attr players
   */
  declare players: number | string[];
  /**
   * `easy`, `normal` or `hard`: a computer player that knows only cards it has seen.
   * @attr opponent
   */
  declare opponent: Difficulty | null;

  readonly #turnsPart = new OnDemand(
    async () => {
      const part = await import('./turns.js');
      return new part.Turns(this.renderRoot as ShadowRoot, this.language);
    },
    () => this.reconfigure(),
  );
  #drawHand = handDealer([]);
  /** Each level of the game in hand. */
  #hands: Hand[] = [];
  #dealIsDue = false;
  #dealtAt = -Infinity;

  constructor() {
    super(memoryRules, { ...sharedTexts, ...cardTexts, ...memoryTexts });
  }

  override reset(): void {
    if (this.state) this.#animateDeal();
    super.reset();
  }

  protected override obstacle(): Obstacle {
    const obstacle = super.obstacle();
    return obstacle ?? (this.opponent || peopleIn(this) > 1 ? this.#turnsPart.need() : undefined);
  }

  protected deckChanged(): Obstacle {
    this.#drawHand = handDealer(this.loaded.cards);
    return undefined;
  }

  protected override terms(variant: string): Terms<MemoryOptions> {
    const { cards, pairs, fingerprint } = this.loaded;
    const sizes = this.fitToDeck('pairs', cards.length, pairs);
    return { options: { ...super.terms(variant).options, pairs: sizes }, deck: fingerprint };
  }

  protected override setup(seed: string, variant: string): Setup<MemoryOptions> {
    const setup = super.setup(seed, variant);
    return { ...setup, deal: this.#handsOf(setup).map(({ groups }) => groups) };
  }

  protected override prepare(setup: Setup<MemoryOptions>): Promise<unknown> | undefined {
    this.#hands = this.#handsOf(setup);
    return this.showFaces(this.#hands.map(({ tiles }) => tiles.map(({ face }) => face)));
  }

  protected override resumesItself(): boolean {
    return !this.timeLimit;
  }

  protected override countsAsBest(state: MemoryState): boolean {
    return super.countsAsBest(state) && peopleIn(state.options) === 1;
  }

  protected override endFields({ missed }: MemoryState): object {
    const cards = new Set(
      missed.flatMap((pairs, level) => pairs.map((pair) => this.#hands[level].tiles[pair * 2].card)),
    );
    return { missed: JSON.parse(JSON.stringify([...cards])) };
  }

  protected override phaseChanged(before: Phase): void {
    const { state, engine } = this;
    if (before === 'won' || before === 'lost') this.#animateDeal();
    if (state && before === 'ready' && engine.phase === 'playing') this.#announceBoard(state);
  }

  protected override nextAlarm(state: MemoryState, nowMs: number): Alarm | undefined {
    if (state.stage === 'cleared') return undefined;
    return { atMs: nextSecondMs(state, nowMs), ring: () => this.#warnOfTime(state) };
  }

  protected press(position: number): void {
    if (performance.now() < this.#dealtAt + TURN_OVER_MS + DEAL_MS) return;
    if (this.phase === 'ready' && !this.#hasStartScreen) this.engine.start();
    this.engine.play(position);
  }

  protected perform(state: MemoryState, before: MemoryState): void {
    const { happened, latest, level } = state;
    const { text, announcer } = this;
    if (happened === 'deal') {
      this.#animateDeal();
      announcer.say(text('levelUp', { level }));
      this.#announceBoard(state);
    } else if (happened === 'hide' || happened === 'unflip') {
      // This also takes the names of the cards that turned back out of the live region.
      announcer.say(this.#turns?.turnText(state));
      if (state.turn !== before.turn) this.sound(SIGNAL);
      if (happened === 'unflip') this.sound(TAP);
    } else if (happened !== 'timeout') {
      const position = latest[latest.length - 1];
      const { face } = this.#tileAt(state, position);
      const count = state.tiles.length;
      announcer.say(`${text('card', { face: this.nameOf(face), position: position + 1, count })}.`);
      this.voice(face);
      this.sound(
        happened === 'flip' ? TAP : happened === 'mismatch' ? MISS : this.theme === 'xmas' ? sleighBells() : GOOD,
      );
      if (happened === 'mismatch') announcer.say(text('noMatch'));
      if (happened === 'match') this.#announceMatch(state);
    }
  }

  protected override endScreen(state: MemoryState): Screen {
    const seconds = Math.floor((this.engine.run?.durationMs ?? 0) / 1000);
    const screen = super.endScreen(state, [this.figure('flips', state.flips), this.#clock(seconds)]);
    return {
      ...screen,
      ...(state.happened === 'timeout' ? { title: this.text('timeUp') } : this.#turns?.standings(state)),
    };
  }

  protected override updated(): void {
    super.updated();
    if (this.#dealIsDue && this.state) dealFromCentre(this.renderRoot, DEAL_MS, TURN_OVER_MS);
    this.#dealIsDue = false;
  }

  protected outline(): Outline {
    const { state, engine, text } = this;
    const stopped = state?.stage === 'cleared' || state?.outcome;
    const nowMs = stopped ? (engine.run?.durationMs ?? 0) : engine.nowMs;
    const figures = [this.figure('flips', state?.flips), this.#clock(state ? clockSeconds(state, nowMs) : 0)];
    return {
      name: text('memoryName'),
      help: text('memoryHelp'),
      figures: Array.isArray(this.pairs) ? [...figures, this.figure('level', state?.level ?? 1)] : figures,
      below: [state && this.#turns?.render(state, html), this.renderCredits()],
    };
  }

  protected scene(state: MemoryState): Scene {
    const places = state.tiles.map((_, position) => this.#placeAt(state, position));
    return {
      ...this.grid(places, this.muted, html`<span class="back" part="back"></span>`),
      status: this.#status(state),
      screen: state.outcome ? this.endScreen(state) : this.#startScreen(),
    };
  }

  /** Absent in a game played alone. */
  get #turns(): Turns | undefined {
    return this.state && this.state.found.length > 1 ? this.#turnsPart.part : undefined;
  }

  get #hasStartScreen(): boolean {
    return Boolean(this.timeLimit || this.preview || this.music);
  }

  #startScreen(): Screen | undefined {
    if (this.engine.phase !== 'ready' || !this.#hasStartScreen) return undefined;
    const figures = this.timeLimit ? [{ ...this.#clock(Math.ceil(this.timeLimit)), part: undefined }] : undefined;
    return { title: this.text('ready'), figures, action: 'start' };
  }

  #handsOf({ seed, options }: Setup<MemoryOptions>): Hand[] {
    return asList(options.pairs).map((size, level) => this.#drawHand(seed, level, size));
  }

  #tileAt({ level, tiles }: MemoryState, position: number): Tile {
    return this.#hands[level - 1].tiles[tiles[position]];
  }

  #placeAt(state: MemoryState, position: number): Place {
    const { text } = this;
    const matched = state.matched[position];
    const previewed = state.stage === 'preview' && this.engine.phase === 'playing';
    if (!matched && !previewed && !state.open.includes(position)) return { name: text('faceDown') };
    const { face } = this.#tileAt(state, position);
    const name = this.nameOf(face);
    if (!matched) return { face, name, parts: 'face-up' };
    return { face, name: text('matchedFace', { face: name }), parts: 'face-up matched', spent: true };
  }

  #clock(seconds: number): Figure {
    return { part: 'clock', label: this.text('time'), value: minutesAndSeconds(seconds, this.language) };
  }

  /** The note of the pair that was matched last, until the next card is turned. */
  #noteOf(state: MemoryState): string | undefined {
    if (state.happened !== 'match') return undefined;
    return state.latest.map((position) => this.#tileAt(state, position).card.note).find(Boolean);
  }

  #status(state: MemoryState): Status | undefined {
    const { text } = this;
    const note = this.#noteOf(state);
    if (note) return { text: note, lang: this.language.pageTag };
    if (state.happened === 'match') return { text: text('match'), mood: 'good', key: state.flips };
    if (state.happened === 'mismatch') return { text: text('noMatch') };
    if (state.stage === 'preview') return this.engine.phase === 'playing' ? { text: text('preview') } : undefined;
    return state.outcome ? undefined : { text: this.#turns?.turnText(state) ?? '' };
  }

  #announceBoard(state: MemoryState): void {
    this.announcer.say(state.stage === 'preview' ? this.text('preview') : this.#turns?.turnText(state));
  }

  #announceMatch(state: MemoryState): void {
    const { text, announcer } = this;
    const count = state.matched.filter((matched) => !matched).length / 2;
    announcer.say(text('match'));
    announcer.say(this.#noteOf(state));
    if (count && !isComputersTurn(state)) announcer.say(text('pairsLeft', { count }));
  }

  #warnOfTime(state: MemoryState): void {
    if (!state.options.timeLimit || state.stage === 'preview') return;
    const count = clockSeconds(state, this.engine.nowMs);
    if (SPOKEN_SECONDS_LEFT.includes(count)) this.announcer.say(this.text('secondsLeft', { count }));
    if (count <= TICKING_SECONDS) this.sound(TICK);
  }

  #animateDeal(): void {
    if (prefersStillness()) return;
    this.#dealIsDue = true;
    this.#dealtAt = performance.now();
  }
}
