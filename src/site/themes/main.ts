// The theme editor: tokens on one side, and the games on the other.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { copyText } from '../copy-text.js';
import { checksOf, probeColours, type Bytes, type Check } from './colour-probes.js';
import { declarations, keepDesign, keptDesign, ownStyles, tokensSet, wholeStyles, type Design } from './design.js';
import { suggestionLists, tokenField } from './fields.js';
import { Previews, STATES, type StateName } from './previews.js';
import { loadTokenFile, type Token, type TokenFile } from './token-file.js';

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;
const asHex = (bytes: Bytes): string => `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;

class ThemeEditor extends LitElement {
  readonly #previews = new Previews(this.getAttribute('games')?.split(' ') ?? []);
  #file?: TokenFile;
  #failure?: string;
  #design = keptDesign();
  /** What *Start again* cleared, until the next change. */
  #cleared?: Design;
  #writesOutTheme = false;
  #colours?: Record<string, Bytes>;

  protected override createRenderRoot(): HTMLElement {
    probeColours(this.#previews.ended, (colours) => {
      this.#colours = colours;
      this.requestUpdate();
    });
    this.#load();
    return this;
  }

  async #load(): Promise<void> {
    try {
      this.#file = await loadTokenFile();
    } catch (error) {
      this.#failure = (error as Error).message;
    }
    this.requestUpdate();
    await this.updateComplete;
    if (this.#file) await this.#previews.show('playing');
  }

  #change(change: Partial<Design>, cleared?: Design): void {
    this.#design = { ...this.#design, ...change };
    this.#cleared = cleared;
    keepDesign(this.#design);
    this.requestUpdate();
  }

  protected override render(): unknown {
    const file = this.#file;
    if (!file && this.#failure)
      return html`<p role="alert">
        The tokens did not load (${this.#failure}). <button @click=${() => this.#load()}>Try again</button>
      </p>`;
    if (!file) return nothing;
    const own = tokensSet(this.#design, file.tokens);
    const groups = [...new Set(file.tokens.map(({ group }) => group))];
    const [brand, ...others] = groups.map((group) => ({
      group,
      tokens: file.tokens.filter((each) => each.group === group),
    }));
    return html`<div class="controls">
        ${this.#renderThemes(file)} ${brand.tokens.map((token) => this.#renderToken(file, token))}
        ${this.#renderStyles(file, own)}
        <h2>More tokens</h2>
        ${others.map(({ group, tokens }) => {
          const count = tokens.filter(({ name }) => name in own).length;
          return html`<details>
            <summary>${group} ${count ? html`<small>${count} set</small>` : nothing}</summary>
            ${tokens.map((token) => this.#renderToken(file, token))}
          </details>`;
        })}
        ${suggestionLists()}
      </div>
      <div class="showing">
        <div class="bar">${this.#renderStates()} ${this.#renderChecks()}</div>
        ${this.#previews.element}
      </div>`;
  }

  protected override updated(): void {
    if (this.#file)
      this.#previews.dress(this.#design.theme, declarations(tokensSet(this.#design, this.#file.tokens)).join(''));
  }

  #renderThemes({ themes }: TokenFile): TemplateResult {
    const option = (name: string): TemplateResult =>
      html`<option value=${name} .selected=${live(name === this.#design.theme)}>
        ${name || 'None: light or dark, as the page is'}
      </option>`;
    return html`<div class="token">
      <label for="base">Theme to start from</label>
      <div>
        <select id="base" @change=${(event: Event) => this.#change({ theme: valueOf(event) })}>
          ${['', ...Object.keys(themes)].map(option)}
        </select>
      </div>
    </div>`;
  }

  #renderToken({ themes }: TokenFile, token: Token): TemplateResult {
    const { theme, values } = this.#design;
    const typed = values[token.name] ?? '';
    const seen = this.#colours?.[token.name];
    const picked = /^#[\da-f]{6}$/i.test(typed) ? typed : undefined;
    return tokenField({
      token,
      typed,
      themed: themes[theme]?.tokens[token.name],
      colour: picked ?? (seen ? asHex(seen) : (themes[theme] ?? themes.light).colours[token.name]),
      change: (value) => this.#change({ values: { ...this.#design.values, [token.name]: value } }),
    });
  }

  #renderStyles({ themes }: TokenFile, own: Record<string, string>): TemplateResult {
    const theme = themes[this.#design.theme];
    const css = theme && this.#writesOutTheme ? wholeStyles(own, theme) : ownStyles(own, this.#design.theme);
    const toggle = (): void => {
      this.#writesOutTheme = !this.#writesOutTheme;
      this.requestUpdate();
    };
    const cleared = this.#cleared;
    // The second half of a double click would take back the first.
    const clear = ({ detail }: MouseEvent): unknown =>
      detail > 1 || (cleared ? this.#change(cleared) : this.#change({ theme: '', values: {} }, this.#design));
    return html`<h2>Your CSS</h2>
      <div class="code"><pre tabindex="0" role="group" aria-label="Your CSS">${css}</pre></div>
      ${theme ? html`<label class="switch"><input type="checkbox" .checked=${this.#writesOutTheme} @change=${toggle} /> Write out the whole theme, to change it further</label>` : nothing}
      <p class="actions">
        <button class="main" @click=${({ currentTarget }: Event) => copyText(css, currentTarget as HTMLElement)}>
          Copy the CSS
        </button>
        <button @click=${clear}>${cleared ? 'Undo' : 'Start again'}</button>
      </p>`;
  }

  #renderStates(): TemplateResult {
    return html`<select
      aria-label="State of the games"
      @change=${(event: Event) => this.#previews.show(valueOf(event) as StateName)}
    >
      ${Object.entries(STATES).map(([name, label]) => html`<option value=${name}>${label}</option>`)}
    </select>`;
  }

  #renderChecks(): unknown {
    const checks = this.#colours ? checksOf(this.#colours) : [];
    const faint = checks.filter(({ ratio, least }) => ratio < least);
    const verdict = faint.length
      ? `✕ Too faint: ${faint.map(({ name }) => name.toLowerCase()).join('; ')}`
      : '✓ Contrast is good';
    const row = (check: Check): TemplateResult =>
      html`<li class=${faint.includes(check) ? 'faint' : ''}>
        ${check.name} <b>${(Math.floor(check.ratio * 10) / 10).toFixed(1)}</b>
        ${faint.includes(check) ? html`<small>needs ${check.least}: change <code>--game-${check.token}</code></small>` : nothing}
      </li>`;
    return html`<details class="checks">
      <summary>
        <span role="status" class=${faint.length ? 'faint' : ''}>${checks.length ? verdict : 'Contrast'}</span>
      </summary>
      <ul>
        ${checks.map(row)}
      </ul>
    </details>`;
  }
}

customElements.define('theme-editor', ThemeEditor);
