import type { Sizes } from '../core/options.js';
import type { Setup, State, Terms } from '../core/rules.js';
import { asList, copyOf } from '../core/values.js';
import type { CleanCard, Deck } from '../decks/model/card.js';
import { DeckSource, type LoadedDeck } from '../decks/source.js';
import type { Attachment, Host, Obstacle } from '../shell/game/feature.js';
import { attributeOf } from '../shell/element/settings.js';
import type { Size } from '../shell/game/view.js';
import { warner } from '../shell/element/warn.js';
import type { CardSettings } from './settings.js';
import type { CardsInUse, CardTools, Tile, ToolSet, ToolsInUse } from './card-tools.js';
import { renderCredits, renderRemark } from './credits.js';
import {
  availableIn,
  defaultSize,
  missedPlaces,
  withDeal,
  type CardRules,
  type Deal,
  type Dealing,
  type Draft,
} from './dealing.js';
import { faceName, plainFace } from './face.js';
import { Media } from './media.js';
import { Painter } from './painter.js';
import { Voice } from './voice.js';

const ALL_ALIKE = 'All the cards in the deck look the same. Give it at least two different cards.';

/** One element's cards: it gets the deck, fits the rules to it, and holds what is dealt. */
export class GameCards implements Attachment<CardTools>, CardsInUse {
  readonly tools: CardTools;
  readonly media: Media;
  readonly voice: Voice;
  readonly deals = new WeakMap<Setup, Deal>();
  readonly #host: Host;
  readonly #dealing: Dealing;
  readonly #faceDown: boolean;
  readonly #source: DeckSource;
  readonly #settings: CardSettings;
  readonly #toolSets: ToolsInUse[];
  readonly #warnOfShortage: (message: string | undefined) => void;
  /** The last deck that could be read. */
  #deck: LoadedDeck = { cards: [], fingerprint: '' };
  #available = 0;
  /** What is on the board, as the rules dealt it and as it is shown. */
  #drafts: Draft[][] = [];
  #levels: Tile[][] = [];

  constructor(host: Host, bundled: Deck | undefined, faceDown: boolean, toolSets: ToolSet[]) {
    const { element, rules, settings, language, changed } = host;
    const { dealing } = rules as CardRules;
    this.#host = host;
    this.#dealing = dealing;
    this.#faceDown = faceDown;
    this.#settings = settings.values as unknown as CardSettings;
    this.#source = new DeckSource(element, this.#settings, changed, bundled);
    this.#source.facesOnly = dealing.facesOnly;
    this.media = new Media(element, host.refit);
    this.voice = new Voice(host, this.media);
    const painter = new Painter(host, this.media);
    this.#toolSets = toolSets.map((set) => set.attach(host, painter, this));
    this.#warnOfShortage = warner(element);
    const tools: Partial<CardTools> = {
      tiles: (level = 1) => this.#levels[level - 1],
      nameOf: (face) => faceName(face, language),
      plain: plainFace,
      voice: (face) => this.voice.play(face),
      isSounding: (face) => this.voice.isSounding(face),
    };
    this.tools = Object.assign(tools, ...this.#toolSets.map((set) => set.tools));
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
    this.media.retry();
  }

  obstacle(): Obstacle {
    const deck = this.#source.read();
    if (deck === 'loading' || 'code' in deck) return deck;
    if (deck.fingerprint !== this.#deck.fingerprint && this.#toolSets.some((set) => set.holdsUp?.(deck)))
      return 'loading';
    if (deck !== this.#deck) this.#available = availableIn(this.#dealing, deck.cards);
    this.#deck = deck;
    this.media.useDeck(deck);
    const byDefault = deck.builtIn ? undefined : defaultSize(this.#host.rules as CardRules, deck, this.#available);
    const { size, tooFew = ALL_ALIKE } = this.#dealing;
    if (size) this.#host.settings.defaults[size] = byDefault;
    return this.#available < 2 ? { code: 'deck-invalid', message: tooFew } : undefined;
  }

  /** Cuts the board sizes down to the cards that there are. */
  terms({ options }: Terms): Terms {
    const name = this.#dealing.size;
    if (!name) return { options, deck: this.#deck.fingerprint };
    const available = this.#available;
    const asked = asList(this.#host.settings.values[name] as Sizes);
    const shortage = `${attributeOf(name)}="${asked}" needs more cards than the deck's ${available}, so the deck is played whole.`;
    this.#warnOfShortage(asked.some((size) => size > available) ? shortage : undefined);
    const sizes = asked.map((size) => Math.min(size, available));
    const terms = {
      options: { ...options, [name]: sizes.length > 1 ? sizes : sizes[0] },
      deck: this.#deck.fingerprint,
    };
    for (const set of this.#toolSets) set.agreed?.(this.#deck, terms);
    return terms;
  }

  deal(bare: Setup): Setup {
    const deal = this.#dealing.deal(bare, this.#deck.cards);
    const setup = withDeal(bare, deal);
    this.deals.set(setup, deal);
    return setup;
  }

  prepare(setup: Setup): Promise<unknown> | undefined {
    this.#drafts = this.deals.get(setup)?.levels ?? [];
    this.#levels = this.#drafts.map((drafts) => drafts.map((draft) => this.tileOf(draft)));
    const faces = this.#levels.map((tiles) => tiles.map(({ face }) => face));
    for (const set of this.#toolSets) set.dealt?.(faces);
    this.#host.refit();
    this.media.preload(faces.flat());
    return this.#faceDown ? undefined : this.media.whenLoaded();
  }

  pending(): Promise<unknown> | undefined {
    return this.#faceDown ? this.media.whenLoaded() : undefined;
  }

  endDetail(state: State): object | undefined {
    const places = missedPlaces(this.#host.rules, state, this.#drafts);
    return places && { missed: copyOf(places.map((place) => this.#deck.cards[place])) };
  }

  render(): unknown {
    const { credits, remarks } = this.#deck;
    return [
      this.#toolSets.map((set) => set.render?.()),
      remarks?.map(renderRemark),
      credits?.length ? renderCredits(this.#host.game.text('credits'), credits) : undefined,
    ];
  }

  renderEnd(): unknown {
    return this.#toolSets.map((set) => set.renderEnd?.());
  }

  fit(board: HTMLElement, room: Size): number | undefined {
    return Math.max(0, ...this.#toolSets.map((set) => set.fit?.(board, room) ?? 0));
  }

  tileOf({ card: place, side, number = place + 1 }: Draft): Tile {
    const card = this.#deck.cards[place];
    const face = plainFace((side && card.match) || card);
    const isPartner = Boolean(side && card.match);
    const formatted = face.html ? this.#source.format(face.html, this.#deck) : undefined;
    const tile = { card, place, isPartner, face: { ...face, number, formatted, drawing: this.#deck.draw?.(face) } };
    this.#giveLanguage(tile);
    return tile;
  }

  #giveLanguage({ card, face, isPartner }: Tile): void {
    const { faceLang, matchLang } = this.#settings;
    const given = isPartner ? (card.match?.lang ?? matchLang) : (card.lang ?? faceLang);
    face.lang = given ?? this.#deck.languages?.[Number(isPartner)];
  }
}
