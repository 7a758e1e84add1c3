import type { ReactiveController, ReactiveElement } from 'lit';
import type { Deck, Face } from '../decks/model/card.js';

interface Picture {
  image: HTMLImageElement;
  state: 'loading' | 'retrying' | 'loaded' | 'failed';
  done: Promise<void>;
}

/** After this, a game goes ahead and shows a picture's `alt` until it comes. */
const PATIENCE_MS = 10_000;

/** The pictures of the cards in play, and the addresses of their files. */
export class Media implements ReactiveController {
  #deck?: Deck;
  readonly #host: ReactiveElement;
  readonly #refit: () => void;
  readonly #objectUrls = new Map<string, string>();
  /** Holding an image keeps it in the browser's memory, so that turning a card asks for nothing. */
  #pictures = new Map<string, Picture>();

  constructor(host: ReactiveElement, refit: () => void) {
    this.#host = host;
    this.#refit = refit;
    host.addController(this);
  }

  hostDisconnected(): void {
    queueMicrotask(() => this.#host.isConnected || this.#release());
  }

  useDeck(deck: Deck): void {
    if (deck.files !== this.#deck?.files) this.#release();
    this.#deck = deck;
  }

  /** The address of a face's picture, once it is there to be seen. */
  pictureOf({ image }: Face): string | undefined {
    return image && this.#pictures.get(image)?.state === 'loaded' ? this.urlOf(image) : undefined;
  }

  /** Whether a face's picture is on its way for the first time. The board keeps its room. */
  awaits({ image }: Face): boolean {
    return Boolean(image) && this.#pictures.get(image as string)?.state === 'loading';
  }

  /** Asks again for the pictures that failed. No game waits for them a second time. */
  retry(): void {
    for (const [name, { state }] of this.#pictures) {
      if (state === 'failed') this.#pictures.set(name, this.#load(name, 'retrying'));
    }
  }

  #release(): void {
    for (const url of this.#objectUrls.values()) URL.revokeObjectURL(url);
    this.#objectUrls.clear();
  }

  /** The address of a picture or sound, which may have come inside the deck's file. */
  urlOf(name: string): string {
    const file = this.#deck?.files?.get(name);
    // A game that has left the page still renders once, and must not make URLs that nobody would revoke.
    if (file && !this.#objectUrls.has(name) && this.#host.isConnected)
      this.#objectUrls.set(name, URL.createObjectURL(file));
    return file ? (this.#objectUrls.get(name) ?? '') : name;
  }

  /** Loads these faces' pictures and forgets all others. */
  preload(faces: readonly Face[]): void {
    const names = new Set(this.#deck?.builtIn ? [] : faces.flatMap(({ image }) => image ?? []));
    this.#pictures = new Map([...names].map((name) => [name, this.#pictures.get(name) ?? this.#load(name, 'loading')]));
  }

  /** Returns a promise if any picture is still to come. */
  whenLoaded(): Promise<unknown> | undefined {
    const waiting = [...this.#pictures.values()].filter(({ state }) => state === 'loading');
    if (!waiting.length) return undefined;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      Promise.all(waiting.map(({ done }) => done)).then(() => resolve(clearTimeout(timer)));
    });
  }

  #load(name: string, state: Picture['state']): Picture {
    const image = new Image();
    const done = new Promise<void>((resolve) => {
      image.onload = image.onerror = (event) => {
        picture.state = (event as Event).type === 'load' ? 'loaded' : 'failed';
        // The board was fitted for the picture at the first try, and for its name at a later one.
        if ((picture.state === 'loaded') !== (state === 'loading')) this.#refit();
        this.#host.requestUpdate();
        resolve();
      };
    });
    const picture: Picture = { image, state, done };
    image.src = this.urlOf(name);
    return picture;
  }
}
