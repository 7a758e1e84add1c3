import { html, type TemplateResult } from 'lit';
import type { Game } from '../player/game.js';
import { isAwaited, type Side } from '../player/rows.js';
import { asShared } from '../player/shared.js';
import { Panel } from './ui/panel.js';

const SCREENS = { Phone: { width: 375, height: 667 }, Projector: { width: 1280, height: 720 } };
/** Each letter that is typed would deal a new game. */
const QUIET_MS = 200;
/** As in builder.css. Here the preview is a small picture in a bar, until it is opened. */
const narrow = matchMedia('(width < 900px)');

/** A file that has still to come shows as its name. */
function standIn(side: Side): Side {
  const { image, audio, text } = side;
  const awaited = [image, audio].find(isAwaited);
  const present = (address?: string): string | undefined => (isAwaited(address) ? undefined : address);
  return awaited ? { ...side, text: text || awaited, image: present(image), audio: present(audio) } : side;
}

/** The game as players will get it, on a screen of their size. */
class Preview extends Panel {
  #screen: keyof typeof SCREENS = 'Phone';
  #opened = false;
  #scale = 1;
  #asked?: Game;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #observer = new ResizeObserver(() => this.#fit());

  readonly #close = (): void => {
    this.#opened = false;
    this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#close);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#close);
    this.#observer.disconnect();
    clearTimeout(this.#timer);
  }

  protected override render(): TemplateResult {
    const { width, height } = SCREENS[this.#screen];
    const opened = this.#opened && narrow.matches;
    const choose = (screen: keyof typeof SCREENS) => (): void => {
      this.#screen = screen;
      this.#fit();
    };
    const toggle = (): void => {
      this.#opened = !opened;
      this.requestUpdate();
    };
    return html`<aside class="preview ${opened ? 'opened' : ''}" aria-label="Preview">
      <div class="screens">
        ${(['Phone', 'Projector'] as const).map((screen) => html`<button aria-pressed=${screen === this.#screen} @click=${choose(screen)}>${screen}</button>`)}
      </div>
      <button class="main opener" aria-expanded=${opened} @click=${toggle}>
        ${opened ? 'Back to editing' : 'Try it'}
      </button>
      <div class="room">
        <iframe
          title="Your game"
          src="preview.html"
          allow="fullscreen"
          ?inert=${narrow.matches && !opened}
          .style=${`width: ${width}px; height: ${height}px; --scale: ${this.#scale}`}
          @load=${() => this.#show()}
        ></iframe>
      </div>
    </aside>`;
  }

  protected override firstUpdated(): void {
    this.#observer.observe(this.querySelector('.room') as Element);
  }

  protected override updated(): void {
    if (this.#asked === this.editor.game) return;
    this.#asked = this.editor.game;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(), QUIET_MS);
  }

  #fit(): void {
    const { clientWidth, clientHeight } = this.querySelector('.room') as Element;
    const { width, height } = SCREENS[this.#screen];
    this.#scale = Math.min(1, clientWidth / width, clientHeight / height);
    this.requestUpdate();
  }

  #show(): void {
    const game = asShared(this.editor.game);
    const rows = game.rows.map((row) => ({ ...row, front: standIn(row.front), back: standIn(row.back) }));
    const detail: Game = { ...game, rows };
    this.querySelector('iframe')?.contentWindow?.dispatchEvent(new CustomEvent('playtag-show', { detail }));
  }
}

customElements.define('builder-preview', Preview);
