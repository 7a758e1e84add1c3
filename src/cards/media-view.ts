import type { html as Html, TemplateResult } from 'lit';
import type { Credit } from '../decks/card.js';
import { css } from '../theme/sheet.js';

// The element lends its `html` to these, so that Lit is not in this on-demand file too.

export const MEDIA_STYLES = css`
  :is(img, .speaker) ~ .words {
    --_share: 0.6;
  }
  .face img {
    flex: 1;
    width: 100%;
    min-height: 0;
    border-radius: calc(var(--_radius) * 0.6);
    object-fit: contain;
  }
  .speaker {
    line-height: 1.2;
    font-size: 0.36em;
  }
  img + .speaker {
    position: absolute;
    inset: 2px 2px auto auto;
    border-radius: 50%;
    background: var(--_paper);
    font-size: 0.18em;
  }

  .credits {
    font-size: 0.8em;
  }
  .credits summary {
    padding: 0.4em;
    cursor: pointer;
  }
  .credits a {
    display: inline-block;
    min-height: 24px;
    color: inherit;
  }
`;

export function renderPicture(html: typeof Html, url: string, alt = ''): TemplateResult {
  return html`<img src=${url} alt=${alt} draggable="false" />`;
}

/** A value, because the standalone script is ASCII and a minifier cannot escape the text of a template. */
const LOUDSPEAKER = '🔊';

export function renderSpeaker(html: typeof Html): TemplateResult {
  return html`<span class="speaker">${LOUDSPEAKER}</span>`;
}

export function renderCredits(html: typeof Html, heading: string, credits: readonly Credit[]): TemplateResult {
  const link = ({ text, url }: Credit): unknown =>
    url ? html`<a href=${url} target="_blank" rel="noopener noreferrer">${text}</a>` : text;
  return html`<details class="credits" part="credits">
    <summary>${heading}</summary>
    ${credits.map((credit) => html`<p>${link(credit)}</p>`)}
  </details>`;
}
