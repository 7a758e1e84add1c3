// The page of the server's owner. The admin token is kept only for this tab.
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Reports } from '../builder/reports.js';
import { renderReport } from '../builder/ui/drop-zone.js';
import { guardPresses } from '../builder/ui/guards.js';
import { Unshadowed } from '../builder/ui/panel.js';
import { secretForm } from '../builder/ui/secret-form.js';
import { counted, sizeOf } from '../builder/words.js';
import { LONGEST_NAME, Store } from '../internal/results.js';
import { ask, fileFrom, keyIn, takeKeyFromAddress, type Caller } from '../publishing/client.js';
import { OWNER, type AuthorListing, type Overview } from '../publishing/protocol.js';
import { renderAuthor, roomOf } from './authors.js';
import '../builder/boards/boards.js';

const KEPT_TOKEN = 'playtag:admin-token';

class PlaytagAdmin extends Unshadowed {
  readonly #reports = new Reports(() => this.requestUpdate());
  readonly #store = new Store(() => true);
  /** The keys that have just been made, by author. The server cannot tell them again. */
  readonly #newKeys = new Map<string, string | undefined>();
  readonly #caller: Caller = {
    request: (method, path, asking) => ask(this.#token, method, path, asking),
    file: (path) => fileFrom(this.#token, path),
  };
  #token = '';
  #overview?: Overview;

  constructor() {
    super();
    guardPresses();
    const enter = (): void => {
      const token = takeKeyFromAddress() ?? this.#store.attempt(() => sessionStorage.getItem(KEPT_TOKEN));
      if (token) this.#signIn(token);
    };
    addEventListener('hashchange', enter);
    enter();
  }

  protected override render(): TemplateResult {
    const hint =
      'It is in the link that the server printed at its first start, or in ADMIN_TOKEN. If it is lost, start the server with a new ADMIN_TOKEN.';
    return html`<h1>Your server</h1>
      ${
        this.#overview
          ? this.#renderOverview(this.#overview)
          : html`<div class="way">
              ${secretForm({ label: 'Admin token', hint }, 'Open', (text) => this.#signIn(text))}
              ${renderReport(this.#reports, 'token')}
            </div>`
      }`;
  }

  #renderOverview({ authors, limits, origin }: Overview): TemplateResult {
    const games = authors.flatMap((author) => author.games);
    const actions = { change: this.#change.bind(this) };
    const renderOne = (author: AuthorListing): TemplateResult => {
      const key = this.#newKeys.get(author.id);
      return renderAuthor(
        author,
        key && `${origin}/builder.html#key=${key}`,
        actions,
        renderReport(this.#reports, author.id),
      );
    };
    return html`<p class="lead">
        ${games.length ? `${counted(games.length, 'published game')}, in ${roomOf(games)}.` : 'Nothing is published yet.'}
        An author may take ${sizeOf(limits.author)}, a game ${sizeOf(limits.game)} and a file ${sizeOf(limits.file)}.
      </p>
      <h2>Leaderboards</h2>
      <playtag-boards .path=${'/boards'} .caller=${this.#caller}></playtag-boards>
      <h2>Authors and their games</h2>
      <form class="field way publishing" @submit=${this.#add}>
        <label for="author">A new author’s name</label>
        <div class="with-button">
          <input id="author" dir="auto" autocomplete="off" required maxlength=${LONGEST_NAME} />
          <button class="main" aria-disabled=${Boolean(this.#reports.at('add').busy)}>Make a key</button>
        </div>
        ${renderReport(this.#reports, 'add')}
      </form>
      ${repeat(
        authors.filter(({ id, games }) => id !== OWNER || games.length),
        ({ id }) => id,
        renderOne,
      )}`;
  }

  #signIn(text: string): void {
    this.#attempt('token', async () => {
      this.#token = keyIn(text) ?? '';
      if (!this.#token) throw new Error('Paste the token, or the link that holds it.');
      await this.#load();
      this.#store.attempt(() => sessionStorage.setItem(KEPT_TOKEN, this.#token));
    });
  }

  #add(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const body = { name: (form.elements[0] as HTMLInputElement).value };
    this.#attempt('add', async () => {
      const { id, key } = (await ask<{ id: string; key: string }>(this.#token, 'POST', '/authors', { body })).body;
      this.#newKeys.set(id, key);
      form.reset();
      await this.#load();
    });
  }

  #change({ id }: AuthorListing, method: string, path: string, question?: string): void {
    if (question && !confirm(question)) return;
    this.#attempt(id, async () => {
      const { body } = await ask<{ key: string } | undefined>(this.#token, method, path);
      if (path.endsWith('/key')) this.#newKeys.set(id, body?.key);
      await this.#load();
    });
  }

  async #load(): Promise<void> {
    this.#overview = (await ask<Overview>(this.#token, 'GET', '/authors')).body;
  }

  #attempt(place: string, work: () => Promise<void>): void {
    this.#reports.attempt(place, 'Asking the server…', () => work().then(() => undefined));
  }
}

customElements.define('playtag-admin', PlaytagAdmin);
