import type { ReactiveController, ReactiveElement } from 'lit';
import { frameFollowers, type Followers } from './followers.js';
import { isDark, measure, type Measured } from './measure.js';

const added = new WeakMap<Element, Followers>();

/** Call before the element first renders. */
export function addFollowers(element: Element, followers: Followers): void {
  added.set(element, followers);
}

/**
 * Reads the colours that the tokens come to, and sets those that follow from them. Each is read from a swatch in `.room`,
 * whose transition tells of any change.
 */
export class Palette implements ReactiveController {
  readonly #host: ReactiveElement;
  /** The box's classes when it was last read. They name the theme. */
  #classes?: string;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#classes = undefined;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const room = this.#host.renderRoot.querySelector<HTMLElement>('.room');
    const box = room?.parentElement;
    if (!box || box.className === this.#classes) return;
    this.#classes = box.className;
    for (const name of this.#swatches.slice(room.children.length))
      room.appendChild(document.createElement('i')).style.setProperty('--_swatch', `var(--_${name})`);
    const update = (): void => this.#update(box, room);
    // A change while it is hidden starts no transition, but showing it starts an animation.
    room.ontransitionend = room.onanimationend = update;
    // Reading has the board laid out, so it waits until that has been fitted.
    queueMicrotask(update);
  }

  get #swatches(): string[] {
    return [
      'surface',
      'inherited-text',
      'canvas-text',
      ...frameFollowers.leaders,
      ...(added.get(this.#host)?.leaders ?? []),
    ];
  }

  #update(box: HTMLElement, room: HTMLElement): void {
    const read = (name: string): Measured => measure(room.children[this.#swatches.indexOf(name)]);
    const override = (name: string, value: string | false): void => box.style.setProperty(`--_${name}`, value || '');
    const around = getComputedStyle(room);
    // In a transition, a swatch still has its former colour.
    room.classList.remove('watching');
    const seeThrough = read('surface').alpha < 0.5;
    box.toggleAttribute('data-see-through', seeThrough);
    box.toggleAttribute('data-branded', Boolean(around.getPropertyValue('--game-surface')));
    box.toggleAttribute('data-dark-page', !isDark(read(seeThrough ? 'inherited-text' : 'canvas-text')));
    box.toggleAttribute('data-dark', isDark(read('solid')));
    override('page-text', seeThrough && around.color);
    frameFollowers.set(read, override);
    added.get(this.#host)?.set(read, override);
    room.classList.add('watching');
  }
}
