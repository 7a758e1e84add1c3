import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { pupilKey } from '../../publishing/names.js';
import type { Results } from '../../publishing/protocol.js';
import { qrPicture } from '../output/qr.js';
import { Unshadowed } from '../ui/panel.js';
import { ResultsFeed } from './results-feed.js';
import { turnoutOf } from './turnout.js';

/** In the alphabet's order, which does not tell who was quickest. With a class list, nothing that a pupil typed gets on the wall. */
function finishedIn({ game, results }: Results): string[] {
  const typed = new Map(results.map(({ name }) => [pupilKey(name), name]));
  const names = game.classList.length
    ? game.classList.filter((name) => typed.has(pupilKey(name)))
    : [...typed.values()];
  return names.sort((one, other) => one.localeCompare(other));
}

/** For a class to see: how to join, and who has finished. It is a page of its own, so no grade lies behind it. */
class Projector extends Unshadowed {
  static override properties: PropertyDeclarations = { gameId: { attribute: false } };

  declare gameId: string;
  readonly #feed = new ResultsFeed(this, () => this.gameId);

  protected override render(): TemplateResult {
    const { results, fault } = this.#feed;
    const trouble = html`<div role="alert">${fault && html`<p class="trouble">${fault.message}</p>`}</div>`;
    if (!results) return trouble;
    const { title, url, isOpen } = results.game;
    const names = finishedIn(results);
    const cut = url.lastIndexOf('/') + 1;
    return html`<div class="joining">
        ${guard([url], () => html`<img src=${qrPicture(url)} alt="QR code of the link" />`)}
        <p>${url.slice(0, cut).replace(/^https:\/\//, '')}<wbr /><b>${url.slice(cut)}</b></p>
      </div>
      <div class="finished" style="--names: ${names.length}">
        <h1 dir="auto">${title}</h1>
        <p role="status">${turnoutOf(results)}${isOpen ? nothing : '. The game is closed.'}</p>
        ${trouble}
        <ul class="chips" aria-label="Finished">
          ${repeat(
            names,
            (name) => name,
            (name) => html`<li dir="auto">${name}</li>`,
          )}
        </ul>
      </div>`;
  }
}

customElements.define('builder-projector', Projector);
