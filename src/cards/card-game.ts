import { html, nothing, type TemplateResult } from 'lit';
import { flag, keyword, text, whole, type Option, type Sizes } from '../core/options.js';
import type { State } from '../core/rules.js';
import { asList } from '../core/values.js';
import { DECK_NAMES, type DeckName } from '../decks/built-in.js';
import type { Card } from '../decks/card.js';
import { DeckSource, type LoadedDeck } from '../decks/source.js';
import type { Obstacle } from '../shell/dealer.js';
import { GameElement, gameSettings } from '../shell/game-element.js';
import { OnDemand } from '../shell/on-demand.js';
import { Roving } from '../shell/roving.js';
import { attributeOf, type SettingTable } from '../shell/settings.js';
import type { Scene } from '../shell/view.js';
import { warn } from '../shell/warn.js';
import { faceName, renderFace, type DealtFace } from './face.js';
import { gridSizing, smallestCard } from './layout.js';

/** Anything is taken here, so that a bad deck gets a deck's error and not a mere warning. */
const cards: Option = { kind: 'data', fallback: null, allowed: 'an array of cards', read: (given) => given };

export function cardGameSettings(deck: DeckName): SettingTable {
  return {
    ...gameSettings,
    cards,
    src: text,
    hasHeader: flag,
    deck: keyword(deck, DECK_NAMES),
    columns: whole(null, 1, 50),
  };
}

/** One position on the board. */
export interface Place {
  /** Absent while the card is face down. */
  face?: DealtFace;
  name: string;
  /** Parts besides `card`. */
  parts?: string;
  spent?: boolean;
}

const MOST_BY_DEFAULT = 20;

/**
 * What the card games share: where the deck comes from, and the grid.
 *
 * @csspart card - A card's button.
 * @csspart front - The side of a card that its face is on.
 * @csspart face - A card's content.
 * @csspart level - The level, when there are several.
 * @csspart again - The end screen's button.
 * @csspart credits - The credits that an H5P file's media licences require.
 * @cssprop --game-gap - The space between cards.
 */
export abstract class CardGame<S extends State> extends GameElement<S> {
  /** The deck, as an array of cards. It wins over `src`, children and `deck`. */
  declare cards: readonly Card[] | null;
  /**
   * The URL of a deck: JSON, a table (`.csv`, `.tsv`, `.txt`) or an `.h5p` file. It wins over children and `deck`.
   * @attr src
   */
  declare src: string | null;
  /**
   * The table's first row is a header, whatever it says.
   * @attr has-header
   */
  declare hasHeader: boolean;
  /**
   * A built-in deck: `animals`, `food`, `heroes`, `xmas` or `gems`.
   * @attr deck
   */
  declare deck: DeckName;
  /**
   * 1 to 50 columns. Absent: fits the box.
   * @attr columns
   */
  declare columns: number | null;

  /** The last deck that could be used. */
  protected loaded: LoadedDeck = { cards: [], fingerprint: '' };
  /** The faces of each level of the game on show. */
  protected dealt: DealtFace[][] = [];
  readonly #media = new OnDemand(
    async () => new (await import('./media.js')).Media(this, html),
    () => this.reconfigure(),
  );
  protected readonly deckSource: DeckSource = new DeckSource(this, () => this.reconfigure());
  readonly #roving = new Roving(this, 'grid');
  #smallestCard = 0;
  #shortage?: string;
  #deckObstacle: Obstacle;

  protected abstract press(position: number): void;
  /** Called when `loaded` has new content. */
  protected abstract deckChanged(): Obstacle;

  protected override reconfigure(): void {
    this.deckSource.invalidate();
    super.reconfigure();
  }

  protected override obstacle(): Obstacle {
    const deck = this.deckSource.read();
    if (deck === 'loading' || 'code' in deck) return deck;
    const hasMedia =
      !deck.builtIn && deck.cards.some((card) => [card, card.match].some((face) => face?.image ?? face?.audio));
    if (hasMedia && !this.#media.part) return this.#media.need();
    this.#media.part?.useDeck(deck);
    const changed = deck.fingerprint !== this.loaded.fingerprint;
    this.loaded = deck;
    if (changed) this.#deckObstacle = this.deckChanged();
    return this.#deckObstacle;
  }

  /** The board sizes that the setting `name` asks for, cut down to the `available` cards. */
  protected fitToDeck(name: string, available: number, fromFile?: number): Sizes {
    const { settings, loaded } = this;
    settings.defaults[name] = loaded.builtIn ? undefined : (fromFile ?? Math.min(available, MOST_BY_DEFAULT));
    const asked = asList(settings.get(name) as Sizes);
    const shortage = asked.some((size) => size > available)
      ? `${attributeOf(name)}="${asked}" needs more cards than the deck's ${available}, so the deck is played whole.`
      : undefined;
    if (shortage && shortage !== this.#shortage) warn(this, shortage);
    this.#shortage = shortage;
    const sizes = asked.map((size) => Math.min(size, available));
    return sizes.length > 1 ? sizes : sizes[0];
  }

  /** Takes note of the faces dealt, and loads their pictures. */
  protected showFaces(dealt: DealtFace[][]): Promise<unknown> | undefined {
    this.dealt = dealt;
    const faces = dealt.flat();
    for (const face of faces) face.drawing = this.loaded.draw?.(face);
    this.#smallestCard = smallestCard(faces.flatMap((face) => face.text ?? []));
    return this.#media.part?.preload(faces);
  }

  protected nameOf(face: DealtFace): string {
    return faceName(face, this.language);
  }

  protected voice(face: DealtFace): void {
    if (this.audible) this.#media.part?.play(face);
  }

  protected override updated(): void {
    super.updated();
    if (this.muted || this.engine.phase === 'paused') this.#media.part?.hush();
  }

  protected grid(places: Place[], spellSounds: boolean, back?: TemplateResult): Pick<Scene, 'board' | 'sizing'> {
    const count = places.length;
    const { listener } = this.#roving;
    const renderCard = ({ face, name, parts = '', spent }: Place, position: number): TemplateResult =>
      html`<button
        class="card piece ${parts}"
        part="card ${parts}"
        tabindex=${this.#roving.tabIndex(position, count)}
        lang=${face?.lang ?? nothing}
        aria-label=${this.text('card', { face: name, position: position + 1, count })}
        aria-disabled=${spent ? 'true' : nothing}
        @click=${() => this.press(position)}
      >
        <span class="body">
          ${back}<span class="front" part="front"
            >${face && renderFace(face, this.language, this.#media.part, spellSounds)}</span
          >
        </span>
      </button>`;
    return {
      board: html`<div class="grid" part="board" @keydown=${listener} @focusin=${listener}>
        ${places.map(renderCard)}
      </div>`,
      sizing: gridSizing(count, Math.max(...this.dealt.map(({ length }) => length)), this.#smallestCard, this.columns),
    };
  }

  protected renderCredits(): unknown {
    return this.#media.part?.credits(this.text('credits'));
  }
}
