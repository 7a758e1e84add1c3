// Lights a part when its name is pointed at or focused, and its name when the part is pointed at.
import { find, make } from '../dom.js';
import type { Stage } from './stage.js';

/** Drawn over a part, since its own outline may be clipped, or be what a theme has set. */
const LIGHT =
  'position: fixed; box-sizing: border-box; border: 2px solid #e6007e; border-radius: 4px; background: #ff3da633; box-shadow: 0 0 0 1px #fff; pointer-events: none';

function isShowing(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width * height > 0 && getComputedStyle(element).visibility === 'visible';
}

export class PartLights {
  readonly #stage: Stage;
  readonly #chips: HTMLElement[];
  readonly #note: HTMLElement;
  readonly #advice: string;
  readonly #layer = make('div', { 'data-lights': '', 'aria-hidden': 'true' });
  #pointedAt: HTMLElement[] = [];
  #request = 0;

  constructor(root: HTMLElement, stage: Stage) {
    this.#stage = stage;
    this.#chips = [...root.querySelectorAll<HTMLElement>('[data-part]')];
    this.#note = find(root, '.part-note');
    this.#advice = this.#note.textContent;
    stage.document.documentElement.append(this.#layer);
    for (const chip of this.#chips) {
      for (const type of ['pointerenter', 'focus']) chip.addEventListener(type, () => this.#pointAt([chip]));
      for (const type of ['pointerleave', 'blur']) chip.addEventListener(type, () => this.#pointAt([]));
      chip.addEventListener('click', () => this.#keep(chip));
    }
    stage.document.addEventListener('pointerover', (event) => this.#pointAt(this.#chipsUnder(event)));
    stage.document.addEventListener('pointerout', () => this.#pointAt([]));
    // The panel gets a size when its tab is chosen.
    new ResizeObserver(() => this.#askToDraw()).observe(this.#note);
    const changes = new MutationObserver(() => this.#askToDraw());
    for (const { shadowRoot } of stage.elements)
      if (shadowRoot)
        changes.observe(shadowRoot, { subtree: true, childList: true, attributeFilter: ['part', 'hidden'] });
  }

  get #kept(): HTMLElement | undefined {
    return this.#chips.find((chip) => chip.getAttribute('aria-pressed') === 'true');
  }

  /** The innermost part that has a name here. */
  #chipsUnder(event: Event): HTMLElement[] {
    const chipsOf = (target: EventTarget): HTMLElement[] =>
      this.#chips.filter((chip) => (target as Partial<Element>).part?.contains(chip.dataset.part ?? ''));
    return (
      event
        .composedPath()
        .map(chipsOf)
        .find(({ length }) => length) ?? []
    );
  }

  #partsOf(chip: HTMLElement): Element[] {
    const selector = `[part~="${chip.dataset.part}"]`;
    // A companion also draws inside its game, and both have a `frame`: its own come first.
    const found = this.#stage.elements.map(({ shadowRoot }) => [...(shadowRoot?.querySelectorAll(selector) ?? [])]);
    return (found.findLast(({ length }) => length) ?? []).filter(isShowing);
  }

  #pointAt(chips: HTMLElement[]): void {
    this.#pointedAt = chips;
    this.#askToDraw();
  }

  #keep(chip: HTMLElement): void {
    const kept = this.#kept;
    kept?.setAttribute('aria-pressed', 'false');
    if (chip !== kept) chip.setAttribute('aria-pressed', 'true');
    this.#askToDraw();
  }

  #askToDraw(): void {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    if (!this.#note.offsetParent) return this.#layer.replaceChildren();
    const lit = this.#pointedAt.length ? this.#pointedAt : [this.#kept ?? []].flat();
    const missing = this.#chips.filter((chip) => !this.#partsOf(chip).length);
    for (const chip of this.#chips) {
      chip.classList.toggle('missing', missing.includes(chip));
      chip.classList.toggle('lit', lit.includes(chip));
    }
    this.#describe(lit[0], missing.includes(lit[0]));
    const parts = lit.length ? this.#partsOf(lit[0]) : [];
    this.#layer.replaceChildren(...parts.map(() => make('div')));
    this.#follow(parts);
  }

  /** A lit part may move. */
  #follow(parts: Element[]): void {
    for (const [index, { x, y, width, height }] of parts.map((part) => part.getBoundingClientRect()).entries()) {
      const place = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
      this.#layer.children[index].setAttribute('style', `${LIGHT}; ${place}`);
    }
    if (parts.length) this.#request = requestAnimationFrame(() => this.#follow(parts));
  }

  #describe(chip: HTMLElement | undefined, isMissing: boolean): void {
    if (!chip) return this.#note.replaceChildren(this.#advice);
    const meaning = `${chip.getAttribute('aria-description')}${isMissing ? ' It is not showing just now.' : ''}`;
    this.#note.replaceChildren(make('b', {}, `::part(${chip.dataset.part})`), ` ${meaning}`);
  }
}
