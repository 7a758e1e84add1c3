// The frame that the live elements are in.
import { find, make } from '../dom.js';
import type { Reader } from './checks.js';
import { listFor, type Shown } from './markup.js';

/** Around a screen that is drawn to scale. */
const MARGIN = 16;

function listOf(cards: string[][]): HTMLElement {
  const [list, tags] = listFor(cards);
  return make(list, {}, ...cards.flatMap((sides) => sides.map((text, side) => make(tags[side], {}, text))));
}

export class Stage {
  readonly #room: HTMLElement;
  readonly #frame: HTMLIFrameElement;
  #screen: number[] = [];
  #shown: Shown[] = [];

  constructor(room: HTMLElement) {
    this.#room = room;
    this.#frame = find(room, 'iframe');
    new ResizeObserver(() => this.#scale()).observe(room);
  }

  get document(): Document {
    return this.#frame.contentDocument as Document;
  }

  /** The game comes first. */
  get elements(): Element[] {
    return [...this.document.body.children];
  }

  /** Waits for the frame's scripts. */
  async open(): Promise<void> {
    if (this.document.URL !== 'about:srcdoc' || this.document.readyState !== 'complete')
      await new Promise((loaded) => this.#frame.addEventListener('load', loaded, { once: true }));
    try {
      // What is tried here, such as a skipped game's score, lasts as long as the tab and spoils no real best.
      Object.defineProperty(this.#frame.contentWindow, 'localStorage', { value: sessionStorage });
    } catch {
      // Storage is blocked, so there is nothing to spoil.
    }
    this.#followScheme();
  }

  readerOf(tag: string): Reader | undefined {
    return this.#frame.contentWindow?.customElements.get(tag) as Reader | undefined;
  }

  resize(screen: number[]): void {
    this.#screen = screen;
    this.#scale();
  }

  /** Changes only what differs, so that a game carries on under another theme or language. */
  show(elements: Shown[]): void {
    for (const [index, { tag, attributes, cards = [] }] of elements.entries()) {
      const element = this.elements[index] ?? this.document.createElement(tag);
      const before = this.#shown[index] ?? { attributes: {} };
      for (const name in before.attributes) if (!(name in attributes)) element.removeAttribute(name);
      for (const [name, value] of Object.entries(attributes))
        if (value !== before.attributes[name]) element.setAttribute(name, value);
      if (JSON.stringify(cards) !== JSON.stringify(before.cards ?? []))
        element.replaceChildren(...(cards.length ? [listOf(cards)] : []));
      if (!element.isConnected) this.document.body.append(element);
    }
    this.#shown = elements;
  }

  say(news: string): void {
    find(this.#room, '[role=status]').textContent = news;
  }

  #scale(): void {
    const [width, height] = this.#screen;
    const { clientWidth, clientHeight } = this.#room;
    const scale = Math.min(1, (clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    this.#frame.classList.toggle('screen', Boolean(width));
    this.#frame.style.cssText = width ? `width: ${width}px; height: ${height}px; --scale: ${scale}` : '';
  }

  #followScheme(): void {
    const follow = (): void => {
      this.document.documentElement.style.colorScheme = document.documentElement.dataset.scheme ?? '';
    };
    new MutationObserver(follow).observe(document.documentElement, { attributeFilter: ['data-scheme'] });
    follow();
  }
}
