import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../player/game.js';
import { linkTo } from '../../player/link.js';
import { fileNameFor } from '../output/page.js';
import { LONGEST_QR_TEXT, qrPicture } from '../output/qr.js';
import { asShared } from '../../player/shared.js';
import { frameOf } from '../output/snippet.js';
import { publisher } from '../publishing/publisher.js';
import { codeBox } from '../ui/code-box.js';
import { Panel } from '../ui/panel.js';
import { renderLocalDoubt, renderQr } from '../ui/qr-code.js';

interface Made {
  game: Game;
  /** Absent for a game that is too large. */
  link?: string;
  qr?: string;
}

function whyTooLarge({ track, looks, rows }: Game): string {
  if (track) return 'its music';
  const hasMedia = rows.some(({ front, back }) =>
    [front.image, front.audio, back.image, back.audio].some((url) => url?.startsWith('data:')),
  );
  return hasMedia ? 'its pictures or sounds' : looks.logo || looks.back ? 'its logo or card back' : 'so many cards';
}

/** The link, its QR code and its iframe. */
class ShareLink extends Panel {
  #asked?: Game;
  #made?: Made;

  protected override willUpdate(): void {
    if (this.#asked !== this.editor.game) this.#make((this.#asked = this.editor.game));
  }

  protected override render(): TemplateResult {
    const made = this.#made;
    if (!made) return html`<p>Making the link…</p>`;
    const { game, link, qr } = made;
    if (!link)
      return html`<p class="doubt">
        With ${whyTooLarge(asShared(game))}, this game is too large for a link.
        ${publisher.isOffered ? 'Publish it, or share' : 'Share'} it as a file.
      </p>`;
    return html`<div class="with-qr">
        <div>
          <p>The game is inside the link, so nothing is uploaded. After a change, share the new link.</p>
          ${codeBox('link', link, 'one-line')}
          <p><a href=${link} target="_blank">Open the link</a></p>
          ${renderLocalDoubt(link)} ${qr ? nothing : html`<p class="doubt">The link is too long for a QR code.</p>`}
        </div>
        ${qr && renderQr(qr, fileNameFor(game, '.png'))}
      </div>
      <details>
        <summary>Put it in a web page or a CMS</summary>
        <p>Paste this where your page takes HTML.</p>
        ${codeBox('iframe', frameOf(game, link))}
      </details>`;
  }

  async #make(game: Game): Promise<void> {
    const link = await linkTo(asShared(game), new URL('play.html', location.href).href);
    if (game !== this.#asked) return;
    this.#made = { game, link, qr: link && link.length <= LONGEST_QR_TEXT ? qrPicture(link) : undefined };
    this.requestUpdate();
  }
}

customElements.define('builder-share-link', ShareLink);
