// The card tools that only some games use, in sets that an entry can leave out.
import { html } from 'lit';
import { awaitsCarrier, carrier } from '../migrations/decks/former-deck.js';
import { cardFollowers } from '../theme/card-followers.js';
import { addFollowers } from '../theme/palette.js';
import type { ToolSet } from './card-tools.js';
import { faceName } from './face.js';
import { gridStyles } from './grid-styles.js';
import { Grid } from './grid.js';
import { pieceStyles } from './piece-styles.js';
import { renderPiece } from './piece.js';
import { rulerFor } from './ruler.js';
import { thumbnailStyles } from './thumbnail-styles.js';

export const gridTools: ToolSet = {
  styles: () => [pieceStyles, gridStyles],
  attach: (host, painter) => new Grid(host, painter),
};

/** For a game that lays out its own cards. */
export const layoutTools: ToolSet = {
  styles: () => pieceStyles,
  attach: (host, painter) => ({
    tools: {
      card: (...given) => renderPiece(host, painter, ...given),
      ruler: (faces) => rulerFor(painter.measure(faces)),
    },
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

/** For a game that marks cards as chosen, right, wrong or answers. */
export const cardColourTools: ToolSet = {
  attach({ element }) {
    addFollowers(element, cardFollowers);
    return {};
  },
};

/** For a game whose players may have stored something under a deck's former fingerprint. */
export const formerDeckTools: ToolSet = {
  attach: (host) => ({
    holdsUp: (deck) => awaitsCarrier(host, deck),
    agreed: (deck, terms) => carrier?.carryOver?.(host, deck, terms),
  }),
};
