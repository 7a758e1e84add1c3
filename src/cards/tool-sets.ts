// The card tools that only some games use, in sets that an entry can leave out.
import { html } from 'lit';
import type { ToolSet } from './card-tools.js';
import { faceName } from './face.js';
import { gridStyles } from './grid-styles.js';
import { Grid } from './grid.js';
import { rulerFor } from './ruler.js';
import { thumbnailStyles } from './thumbnail-styles.js';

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
