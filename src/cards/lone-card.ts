// For a game that shows one card at a time.
import { css, html, nothing } from 'lit';
import type { ToolSet } from './card-tools.js';
import type { DealtFace } from './face.js';
import { cardStyle } from './ruler.js';
import { typeSizes } from './type.js';

/** The largest type, as a share of the card's width and height. Short words then all have one size. */
const LARGEST = { width: 0.12, height: 0.32 };

export const loneCardTools: ToolSet = {
  styles: () => css`
    .lone {
      border-radius: var(--_radius);
      color: var(--_card-text);
    }
    /* Here an em is the card's shorter side. */
    .lone .sides {
      border-radius: var(--_card-radius);
    }
    .lone .face {
      justify-content: safe center;
      padding-inline: 5%;
      overflow-y: auto;
      pointer-events: auto;
    }
  `,

  attach({ element, game, speaker, language }, painter, cards) {
    let shown: DealtFace | undefined;
    let fitted: DealtFace | undefined;

    function fit(): undefined {
      const card = element.renderRoot.querySelector<HTMLElement>('.lone .sides');
      if (!card?.offsetWidth || !shown) return;
      const size = { width: card.offsetWidth * 0.9, height: card.offsetHeight };
      const { short, long } = typeSizes(painter.measure([(fitted = shown)]), size);
      const largest = Math.min(size.width * LARGEST.width, size.height * LARGEST.height);
      card.style.cssText = cardStyle(size, { short: Math.min(short, largest), long: Math.min(long, largest) });
    }
    element.addController({ hostUpdated: () => shown !== fitted && fit() });

    return {
      fit,
      tools: {
        loneCard({ face, name, parts = '' }, press) {
          shown = face;
          return html`<button
            class="card lone ${parts}"
            part="card ${parts}"
            lang=${face?.lang ?? nothing}
            translate="no"
            aria-label=${name}
            @click=${(event: MouseEvent) => game.taps.isSecond(event) || press()}
          >
            <span class="sides">
              <span class="front" part="front">${face && painter.face(face, speaker.muted)}</span>
            </span>
          </button>`;
        },
        deck: () => cards.cards,
        draw(drafts) {
          const tiles = drafts.map((draft) => cards.tileOf(draft));
          cards.media.preload(tiles.map(({ face }) => face));
          return tiles;
        },
        dictate: (face) => cards.voice.play(face, face.lang || language.pageTag || language.tag),
        expectDictation: () => void cards.voice.loadSpeech(),
      },
    };
  },
};
