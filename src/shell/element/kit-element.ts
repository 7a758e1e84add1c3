import { adoptStyles, LitElement } from 'lit';
import { Palette } from '../../theme/palette.js';
import { sheetsFor } from '../../theme/sheets.js';
import { keepOwnKeys } from './own-keys.js';
import { attributeOf, Settings, type SettingSet } from './settings.js';
import { warn } from './warn.js';

/** The class of an element whose properties `expose` makes. */
export type Exposed<Instance> = Omit<typeof KitElement, 'prototype'> & { new (): Instance; prototype: Instance };

// Symbols, so that a subclass is free to use any name.
export const SETTINGS = Symbol();
export const CONFIGURE = Symbol();

/** React's server writes a property's name as the attribute, which HTML turns to lower case. */
function attributesOf(name: string): string[] {
  return [attributeOf(name), name.toLowerCase()];
}

/** Gives a class a property for each setting, unless it has written its own. */
export function expose(element: { settings: SettingSet; prototype: KitElement }, settings: SettingSet): void {
  element.settings = settings;
  for (const name in settings) {
    if (name in element.prototype) continue;
    Object.defineProperty(element.prototype, name, {
      configurable: true,
      get(this: KitElement): unknown {
        return this[SETTINGS].values[name];
      },
      set(this: KitElement, value: unknown): void {
        this[CONFIGURE](name, value);
      },
    });
  }
}

/**
 * An element whose attributes and properties come from a set of options.
 * Lit's own properties cannot fall back to presets, or compare by content.
 *
 * @slot fallback - Shown in a browser that is too old.
 */
export class KitElement extends LitElement {
  /** @internal */
  static settings: SettingSet = {};

  readonly #declared = (this.constructor as typeof KitElement).settings;
  readonly #prototype: object = Object.getPrototypeOf(this);
  /** @internal */
  readonly [SETTINGS]: Settings = new Settings(this.#declared, (message) => warn(this, message));

  constructor() {
    super();
    new Palette(this);
    keepOwnKeys(this);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    const names = Object.keys(this.settings).filter((name) => this.settings[name].kind !== 'data');
    return [...new Set([...super.observedAttributes, ...names.flatMap(attributesOf)])];
  }

  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const name = Object.keys(this.#declared).find((each) => attributesOf(each).includes(attribute));
    if (name) this[CONFIGURE](name, value);
    else super.attributeChangedCallback(attribute, old, value);
  }

  override connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor.
    for (const name in this.#declared) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this[CONFIGURE](name, value);
    }
    super.connectedCallback();
  }

  /** A server can only render the loading screen, which Lit could not hydrate into a game. Attaching empties it. */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow((this.constructor as typeof KitElement).shadowRootOptions);
    this.#adoptStyles(root);
    return root;
  }

  override disconnectedCallback(): void {
    // A move to another document begins here, and by then Firefox has taken away the element's class (Mozilla bug 1502814).
    Object.setPrototypeOf(this, this.#prototype);
    super.disconnectedCallback();
  }

  /** @internal */
  adoptedCallback(): void {
    Object.setPrototypeOf(this, this.#prototype);
    if (this.renderRoot) this.#adoptStyles(this.renderRoot as ShadowRoot);
  }

  #adoptStyles(root: ShadowRoot): void {
    const { elementStyles } = this.constructor as typeof KitElement;
    if (this.ownerDocument === document) adoptStyles(root, elementStyles);
    else root.adoptedStyleSheets = sheetsFor(root, elementStyles);
  }

  /** @internal */
  [CONFIGURE](name: string, value: unknown): boolean {
    const changed = this[SETTINGS].set(name, value);
    if (changed) this.requestUpdate();
    return changed;
  }
}
