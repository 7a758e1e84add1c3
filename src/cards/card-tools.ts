// What `cards()` adds to a view's `game`.
import type { CSSResult } from 'lit';
import type { CleanCard, Face } from '../decks/model/card.js';
import type { Attachment, Host } from '../shell/game/feature.js';
import type { DealtFace } from './face.js';
import type { CardLooks, Painter, Place } from './painter.js';
import type { Ruler } from './ruler.js';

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

/** A set of tools at work on one element. */
export interface ToolsInUse extends Pick<Attachment, 'fit'> {
  tools: Partial<CardTools>;
  /** Told of each deal's faces, level by level. */
  dealt?(levels: DealtFace[][]): void;
}

export interface ToolSet {
  /** A function, because an entry's style sheets come after its other modules. */
  styles?(): CSSResult;
  attach(host: Host, painter: Painter): ToolsInUse;
}
