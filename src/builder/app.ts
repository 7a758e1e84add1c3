// The builder: it shows what the address names, and takes what is dropped or typed outside any field.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { takeKeyFromAddress } from '../publishing/client.js';
import { newDraft } from './draft.js';
import type { Editor } from './editor.js';
import type { Dropped } from './intake/drop.js';
import { GAME_FILES, openGameFiles } from './intake/reopen.js';
import { areGames, catchStrays, destinationOf } from './intake/stray.js';
import { renderSignIn } from './publishing/key-form.js';
import { publisher } from './publishing/publisher.js';
import { Reports } from './reports.js';
import { decksOf } from './results/shared-decks.js';
import { addressOf, currentRoute, MY_GAMES, type Route } from './route.js';
import { storageWarning } from './storage-warning.js';
import { Library } from './store/library.js';
import { guardPresses, travelFor } from './ui/guards.js';
import { Unshadowed } from './ui/panel.js';
import { renderWorkbench } from './workbench.js';
import './my-games.js';
import './publishing/projector.js';

class PlaytagBuilder extends Unshadowed {
  readonly #library = new Library(() => this.requestUpdate());
  /** Those of My games. */
  readonly #reports = new Reports(() => this.requestUpdate());
  #route?: Route;
  #editor?: Editor;

  constructor() {
    super();
    guardPresses();
    publisher.start(() => this.requestUpdate(), takeKeyFromAddress(MY_GAMES));
    addEventListener('hashchange', () => {
      const key = takeKeyFromAddress(MY_GAMES);
      if (key && publisher.isOffered) publisher.signInLater(key);
      this.#follow().then(() => this.#focusHeading());
    });
    addEventListener('keydown', (event) => this.#onKey(event));
    const takeStray = (files: Dropped[]): unknown => this.#takeStray(files);
    catchStrays(window, takeStray);
    // The preview is a window of its own.
    const onLoad = ({ target }: Event): unknown =>
      target instanceof HTMLIFrameElement && catchStrays(target.contentWindow as Window, takeStray);
    this.addEventListener('load', onLoad, { capture: true });
    addEventListener('beforeunload', (event) => this.#wouldLoseWork && event.preventDefault());
    this.#start();
  }

  get #wouldLoseWork(): boolean {
    return this.#library.state !== 'saved' || Boolean(this.#editor?.reports.busy);
  }

  protected override render(): TemplateResult | typeof nothing {
    const [library, editor, route] = [this.#library, this.#editor, this.#route];
    if (!route) return nothing;
    if (route.projected && publisher.isOffered) return this.#renderProjector(route.projected);
    return html`${storageWarning(library, editor)}
    ${editor ? renderWorkbench(editor, library, route) : html`<builder-my-games .library=${library} .reports=${this.#reports}></builder-my-games>`}`;
  }

  #renderProjector(gameId: string): TemplateResult {
    if (!publisher.key) return html`<div class="way publishing">${renderSignIn(this.#reports)}</div>`;
    return html`${keyed(gameId, html`<builder-projector .gameId=${gameId}></builder-projector>`)}`;
  }

  /** A link can be read off the screen, so whatever Share has shown may be played. */
  protected override updated(): void {
    if (this.#route?.step === 'share') this.#editor?.remember(decksOf(this.#editor.game));
  }

  /** With no game named, a newcomer gets a new one, and anyone else their list. */
  async #start(): Promise<void> {
    const library = this.#library;
    const migrated = await library.start();
    const isNew = !library.games.length && location.hash !== MY_GAMES && !currentRoute().projected;
    const key = isNew ? library.begin(newDraft(navigator.languages)).key : location.hash ? undefined : migrated;
    if (key) history.replaceState(null, '', addressOf({ key, step: currentRoute().step }));
    await this.#follow();
  }

  async #follow(): Promise<void> {
    const { hash } = location;
    const route = currentRoute();
    const editor = route.key ? await this.#library.open(route.key) : undefined;
    if (hash !== location.hash) return;
    [this.#route, this.#editor] = [route, editor];
    this.requestUpdate();
  }

  async #focusHeading(): Promise<void> {
    if (this.#route?.place !== undefined) return;
    await this.updateComplete;
    await this.querySelector<Unshadowed>('builder-my-games, builder-results')?.updateComplete;
    scrollTo(0, 0);
    this.querySelector<HTMLElement>('.step h2, builder-my-games h1')?.focus({ preventScroll: true });
  }

  #onKey(event: KeyboardEvent): void {
    const direction = travelFor(event);
    if (!direction || !this.#editor) return;
    event.preventDefault();
    this.#editor.travel(direction);
  }

  /** Goes to the zone that the files belong in, so that what it says of them is seen. */
  async #takeStray(files: Dropped[]): Promise<void> {
    const [editor, { step }] = [this.#editor, currentRoute()];
    if (!editor || areGames(step, files))
      return this.#take(GAME_FILES, () => openGameFiles(this.#library, editor?.reports ?? this.#reports, files));
    const destination = destinationOf(editor, step, files);
    location.hash = addressOf({ key: editor.key, step: destination.step });
    return this.#take(destination.place, destination.take);
  }

  async #take(place: string, take: () => Promise<void>): Promise<void> {
    await take();
    requestAnimationFrame(() => this.querySelector(`[data-place=${place}]`)?.scrollIntoView({ block: 'nearest' }));
  }
}

customElements.define('playtag-builder', PlaytagBuilder);
