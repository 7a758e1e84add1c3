import { html, nothing, type TemplateResult } from 'lit';
import { withoutFolders } from '../../player/file-names.js';
import { scriptsFor } from '../output/page.js';
import { mainAsShared } from '../../player/shared.js';
import { snippetOf } from '../output/snippet.js';
import { codeBox } from '../ui/code-box.js';
import { toggle } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { mainOnlyNote } from '../wording.js';
import { sizeOf } from '../words.js';

/** The markup, for those who host the kit. With a track it is large, so it is only made when it is asked for. */
class ShareSnippet extends Panel {
  #open = false;
  #trackInside = true;

  protected override render(): TemplateResult {
    const onToggle = ({ target }: Event): void => {
      this.#open = (target as HTMLDetailsElement).open;
      this.requestUpdate();
    };
    return html`<details @toggle=${onToggle}>
      <summary>The snippet, if you host the kit yourself</summary>
      ${this.#open ? this.#renderSnippet() : nothing}
    </details>`;
  }

  #renderSnippet(): TemplateResult {
    const { game } = this.editor;
    const { track } = game;
    const trackInside = this.#trackInside;
    const turn = (inside: boolean): void => {
      this.#trackInside = inside;
      this.requestUpdate();
    };
    const scripts = scriptsFor(game).map(
      (path, index) => html`${index ? ' and ' : ''}<a href="dist/${path}" download>${withoutFolders(path)}</a>`,
    );
    const hint = `Otherwise put ${track?.name} beside your page. A game that follows its beat then needs a web server, and does not work from your disk.`;
    return html`<p>Paste this into your page, and put ${scripts} beside it. ${mainOnlyNote(game)}</p>
      ${track && toggle(`Put the music inside the snippet (${sizeOf(track.url.length)})`, trackInside, turn, hint)}
      ${codeBox('snippet', snippetOf(mainAsShared(game), trackInside ? undefined : track?.name))}`;
  }
}

customElements.define('builder-share-snippet', ShareSnippet);
