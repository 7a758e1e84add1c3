// What `cards()` adds to a view's `game`.
import type { CSSResultGroup } from 'lit';
import type { Setup, Terms } from '../core/rules.js';
import type { Texts } from '../locales/messages.js';
import type { CleanCard, Deck, Face } from '../decks/model/card.js';
import type { LoadedDeck } from '../decks/source.js';
import type { Attachment, Host } from '../shell/game/feature.js';
import type { Deal, Draft } from './dealing.js';
import type { DealtFace } from './face.js';
import type { Media } from './media.js';
import type { Painter } from './painter.js';
import type { CardLooks, Place } from './piece.js';
import type { Ruler } from './ruler.js';
import type { Voice } from './voice.js';

/** One thing that was dealt: the face that it shows, and the card that this is a side of. */
export interface Tile {
  face: DealtFace;
  card: CleanCard;
  /** The card's place in the deck. */
  place: number;
  /** It shows the card's `match`. */
  isPartner: boolean;
}

export interface CardTools {
  /** What the rules' `dealing` dealt for a level, from 1. */
  tiles(level?: number): Tile[];
  /** The whole deck. */
  deck(): readonly CleanCard[];
  /** Takes cards from the deck besides the deal. It loads their pictures in place of those that it had. */
  draw(drafts: Draft[]): Tile[];
  /** The board. */
  grid(places: Place[], press: (position: number) => void, looks?: CardLooks): unknown;
  /** One card of `count`, for a board that the game lays out itself. */
  card(place: Place, position: number, count: number, press: (position: number) => void, looks?: CardLooks): unknown;
  /** The one card of a game that shows one at a time. It has the size that the game's CSS gives `.lone`. */
  loneCard(place: Place, press: () => void): unknown;
  /** What these faces need of their cards. Use it in a view's `fit`. */
  ruler(faces: readonly DealtFace[]): Ruler;
  /** A face as its author gave it, for an event. */
  plain(face: DealtFace): Face;
  nameOf(face: DealtFace): string;
  /** A face by itself, as small as a line of text. */
  thumbnail(face: DealtFace): unknown;
  /** Plays a face's sound, or with `speak` reads it aloud. */
  voice(face: DealtFace): void;
  /** The same, with or without `speak`, and in the page's language if it has none. Resolves to whether it can be heard. */
  dictate(face: DealtFace): Promise<boolean>;
  /** Has the browser look for its voices now, since that takes a while. */
  expectDictation(): void;
  /** Whether a face's own sound is still playing. */
  isSounding(face: DealtFace): boolean;
  /** Flies the cards in from the middle at the next render, unless the player prefers reduced motion. Returns whether it will. */
  animateDeal(durationMs: number, delayMs?: number): boolean;
}

/** A set of tools at work on one element. */
export interface ToolsInUse extends Pick<Attachment, 'fit' | 'render' | 'renderEnd'> {
  tools?: Partial<CardTools>;
  /** Told of each deal's faces, level by level. */
  dealt?(levels: DealtFace[][]): void;
  /** Whether the game has to wait before it takes up another deck. */
  holdsUp?(deck: Deck): unknown;
  /** Told of the terms that a deck is played under. */
  agreed?(deck: LoadedDeck, terms: Terms): void;
}

/** What a set of tools may use of one element's cards. */
export interface CardsInUse {
  readonly cards: readonly CleanCard[];
  readonly media: Media;
  readonly voice: Voice;
  /** What each setup has been dealt. */
  readonly deals: WeakMap<Setup, Deal>;
  tileOf(draft: Draft): Tile;
  /** Puts a setup's deal on the board. */
  prepare(setup: Setup): unknown;
}

export interface ToolSet {
  /** A function, because an entry's style sheets come after its other modules. */
  styles?(): CSSResultGroup;
  texts?: Texts;
  attach(host: Host, painter: Painter, cards: CardsInUse): ToolsInUse;
}
