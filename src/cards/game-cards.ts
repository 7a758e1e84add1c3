import type { Sizes } from '../core/options.js';
import type { Setup, State, Terms } from '../core/rules.js';
import { allOf, asList, copyOf } from '../core/values.js';
import type { CleanCard, Deck, Face } from '../decks/model/card.js';
import { DeckSource, type LoadedDeck } from '../decks/source.js';
import { awaitsCarrier, carrier } from '../migrations/decks/former-deck.js';
import type { Attachment, Host, Obstacle } from '../shell/game/feature.js';
import { attributeOf } from '../shell/element/settings.js';
import type { Size } from '../shell/game/view.js';
import { warner } from '../shell/element/warn.js';
import type { CardSettings } from './settings.js';
import { renderCredits, renderRemark } from './credits.js';
import { availableIn, dealingOf, defaultSize, missedPlaces, type Deal, type Dealing, type Draft } from './dealing.js';
import { faceName, plainFace, type DealtFace } from './face.js';
import { format } from './formatter.js';
import { Grid } from './grid.js';
import { Media } from './media.js';
import { Painter, type CardLooks, type Place } from './painter.js';
import { rulerFor, type Ruler } from './ruler.js';
import { Voice } from './voice.js';

/** One thing that was dealt: the face that it shows, and the card that this is a side of. */
export interface Tile {
  face: DealtFace;
  card: CleanCard;
  /** The card's place in the deck. */
  place: number;
  /** It shows the card's `match`. */
  isPartner: boolean;
}

/** What `cards()` adds to a view's `game`. */
export interface CardTools {
  /** What the rules' `dealing` dealt for a level, from 1. */
  tiles(level?: number): Tile[];
  /** The board. */
  grid(places: Place[], press: (position: number) => void, looks?: CardLooks): unknown;
  /** One card of `count`, for a board that the game lays out itself. */
  card(place: Place, position: number, count: number, press: (position: number) => void, looks?: CardLooks): unknown;
  /** What these faces need of their cards. Use it in a view's `fit`. */
  ruler(faces: readonly DealtFace[]): Ruler;
  /** A face as its author gave it, for an event. */
  plain(face: DealtFace): Face;
  nameOf(face: DealtFace): string;
  /** A face by itself, as small as a line of text. */
  thumbnail(face: DealtFace): unknown;
  /** Plays a face's sound, or with `speak` reads it aloud. */
  voice(face: DealtFace): void;
  /** Whether a face's own sound is still playing. */
  isSounding(face: DealtFace): boolean;
  /** Flies the cards in from the middle at the next render, unless the player prefers reduced motion. Returns whether it will. */
  animateDeal(durationMs: number, delayMs?: number): boolean;
}

const ALL_ALIKE = 'All the cards in the deck look the same. Give it at least two different cards.';

/** One element's cards: it gets the deck, fits the rules to it, and holds what is dealt. */
export class GameCards implements Attachment<CardTools> {
  readonly tools: CardTools;
  readonly #host: Host;
  readonly #dealing: Dealing;
  readonly #faceDown: boolean;
  readonly #source: DeckSource;
  readonly #media: Media;
  readonly #voice: Voice;
  readonly #settings: CardSettings;
  readonly #grid: Grid;
  readonly #warnOfShortage: (message: string | undefined) => void;
  readonly #deals = new WeakMap<Setup, Deal>();
  /** The last deck that could be read. */
  #deck: LoadedDeck = { cards: [], fingerprint: '' };
  #available = 0;
  /** What is on the board, as the rules dealt it and as it is shown. */
  #drafts: Draft[][] = [];
  #levels: Tile[][] = [];

  constructor(host: Host, bundled: Deck | undefined, faceDown: boolean) {
    const { element, rules, settings, language, changed } = host;
    const dealing = dealingOf(rules);
    if (!dealing) throw new Error(`<${rules.game}> uses cards, so its rules need a "dealing".`);
    this.#host = host;
    this.#dealing = dealing;
    this.#faceDown = faceDown;
    this.#settings = settings.values as unknown as CardSettings;
    this.#source = new DeckSource(element, this.#settings, changed, bundled);
    this.#source.facesOnly = dealing.facesOnly;
    this.#media = new Media(element, host.refit);
    this.#voice = new Voice(host, this.#media);
    const painter = new Painter(host, this.#media);
    this.#grid = new Grid(host, painter);
    this.#warnOfShortage = warner(element);
    this.tools = {
      tiles: (level = 1) => this.#levels[level - 1],
      grid: (places, press, looks) => this.#grid.render(places, press, looks),
      nameOf: (face) => faceName(face, language),
      card: (...given) => painter.card(...given),
      ruler: (faces) => rulerFor(painter.measure(faces)),
      plain: plainFace,
      thumbnail: (face) => painter.thumbnail(face),
      voice: (face) => this.#voice.play(face),
      isSounding: (face) => this.#voice.isSounding(face),
      animateDeal: (durationMs, delayMs) => this.#grid.animateDeal(durationMs, delayMs),
    };
  }

  get cards(): readonly CleanCard[] {
    return this.#deck.cards;
  }

  settingChanged(name: string): void {
    this.#source.settingChanged(name);
    if (name === 'faceLang' || name === 'matchLang') for (const tile of this.#levels.flat()) this.#giveLanguage(tile);
  }

  retry(): void {
    this.#source.retry();
    this.#media.retry();
  }

  obstacle(): Obstacle {
    const deck = this.#source.read();
    if (deck === 'loading' || 'code' in deck) return deck;
    if (deck.fingerprint !== this.#deck.fingerprint && awaitsCarrier(this.#host, deck)) return 'loading';
    if (deck !== this.#deck) this.#available = availableIn(this.#dealing, deck.cards);
    this.#deck = deck;
    this.#media.useDeck(deck);
    const byDefault = deck.builtIn ? undefined : defaultSize(this.#dealing, deck, this.#available);
    this.#host.settings.defaults[this.#dealing.size] = byDefault;
    return this.#available < 2 ? { code: 'deck-invalid', message: ALL_ALIKE } : undefined;
  }

  /** Cuts the board sizes down to the cards that there are. */
  terms({ options }: Terms): Terms {
    const name = this.#dealing.size;
    const available = this.#available;
    const asked = asList(this.#host.settings.values[name] as Sizes);
    const shortage = `${attributeOf(name)}="${asked}" needs more cards than the deck's ${available}, so the deck is played whole.`;
    this.#warnOfShortage(asked.some((size) => size > available) ? shortage : undefined);
    const sizes = asked.map((size) => Math.min(size, available));
    const terms = {
      options: { ...options, [name]: sizes.length > 1 ? sizes : sizes[0] },
      deck: this.#deck.fingerprint,
    };
    carrier?.carryOver?.(this.#host, this.#deck, terms);
    return terms;
  }

  deal(bare: Setup): Setup {
    const deal = this.#dealing.deal(bare, this.#deck.cards);
    const setup = { ...bare, deal: deal.groups };
    this.#deals.set(setup, deal);
    return setup;
  }

  prepare(setup: Setup): Promise<unknown> | undefined {
    this.#drafts = this.#deals.get(setup)?.levels ?? [];
    this.#levels = this.#drafts.map((drafts) => drafts.map((draft) => this.#tileOf(draft)));
    const faces = this.#levels.map((tiles) => tiles.map(({ face }) => face));
    this.#grid.makeRoomFor(faces);
    const formatting = format(faces.flat(), this.#deck.base ?? document.baseURI)?.then(() => {
      this.#host.refit();
      this.#host.element.requestUpdate();
    });
    this.#media.preload(faces.flat());
    return this.#faceDown ? formatting : allOf([formatting, this.#media.whenLoaded()]);
  }

  pending(): Promise<unknown> | undefined {
    return this.#faceDown ? this.#media.whenLoaded() : undefined;
  }

  endDetail(state: State): object | undefined {
    const places = missedPlaces(this.#host.rules, state, this.#drafts);
    return places && { missed: copyOf(places.map((place) => this.#deck.cards[place])) };
  }

  render(): unknown {
    const { credits, remarks } = this.#deck;
    return [
      remarks?.map(renderRemark),
      credits?.length ? renderCredits(this.#host.game.text('credits'), credits) : undefined,
    ];
  }

  fit(board: HTMLElement, room: Size): number | undefined {
    return this.#grid.fit(board, room);
  }

  #tileOf({ card: place, side, number = place + 1 }: Draft): Tile {
    const card = this.#deck.cards[place];
    const face = plainFace((side && card.match) || card);
    const isPartner = Boolean(side && card.match);
    const tile = { card, place, isPartner, face: { ...face, number, drawing: this.#deck.draw?.(face) } };
    this.#giveLanguage(tile);
    return tile;
  }

  #giveLanguage({ card, face, isPartner }: Tile): void {
    const { faceLang, matchLang } = this.#settings;
    const given = isPartner ? (card.match?.lang ?? matchLang) : (card.lang ?? faceLang);
    face.lang = given ?? this.#deck.languages?.[Number(isPartner)];
  }
}
