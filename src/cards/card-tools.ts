// What `cards()` adds to a view's `game`. Those tools that only some games use come in sets, so that an entry can leave them out.
import { html, type CSSResult } from 'lit';
import type { CleanCard, Face } from '../decks/model/card.js';
import type { Attachment, Host } from '../shell/game/feature.js';
import { faceName, type DealtFace } from './face.js';
import { Grid } from './grid.js';
import type { CardLooks, Painter, Place } from './painter.js';
import { rulerFor, type Ruler } from './ruler.js';
import { gridStyles } from './grid-styles.js';
import { thumbnailStyles } from './thumbnail-styles.js';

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
  styles?(): CSSResult;
  attach(host: Host, painter: Painter): ToolsInUse;
}

export const gridTools: ToolSet = { styles: () => gridStyles, attach: (host, painter) => new Grid(host, painter) };

/** For a game that lays out its own cards. */
export const layoutTools: ToolSet = {
  attach: (_host, painter) => ({
    tools: { card: (...given) => painter.card(...given), ruler: (faces) => rulerFor(painter.measure(faces)) },
  }),
};

export const thumbnailTools: ToolSet = {
  styles: () => thumbnailStyles,
  attach: ({ language }, painter) => ({
    tools: {
      thumbnail: (face) =>
        html`<span class="thumbnail" translate="no" role="img" aria-label=${faceName(face, language)}
          >${painter.face(face, true, '')}</span
        >`,
    },
  }),
};
