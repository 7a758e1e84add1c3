import { LitElement } from 'lit';
import { dictionary, keyword } from '../core/options.js';
import type { Messages } from '../locales/messages.js';
import { OnDemand } from './on-demand.js';
import { attributeOf, Settings, type SettingTable } from './settings.js';

export const THEMES = ['light', 'dark', 'retro', 'xmas'] as const;
export type Theme = (typeof THEMES)[number];

export const kitSettings = { theme: keyword(null, THEMES), messages: dictionary };

/**
 * An element whose attributes and properties come from a table of options.
 * Lit's own properties cannot fall back to presets, or compare by content.
 *
 * @cssprop --game-font - The font family. Default: the page's.
 * @cssprop --game-surface - The frame's background colour.
 * @cssprop --game-text - The text colour. Default: dark or light, to suit the surface.
 * @cssprop --game-accent - The colour of buttons, card backs and the reflex pad.
 * @cssprop --game-good - The colour of a match, a hit or a win.
 * @cssprop --game-bad - The colour of a mistake.
 * @cssprop --game-radius - The corner radius of cards and buttons.
 */
export class KitElement extends LitElement {
  /** @internal */
  static settings: SettingTable = {};

  /**
   * `light`, `dark`, `retro` or `xmas`: looks and sound set. Absent: follows the page's `color-scheme`.
   * @attr theme
   */
  declare theme: Theme | null;
  /** Overrides any of the texts, by key. */
  declare messages: Partial<Messages> | null;

  protected readonly settings = new Settings(this, (this.constructor as typeof KitElement).settings);

  readonly #ornaments = new OnDemand(async () =>
    (await import('../theme/ornaments.js')).adorn(this.renderRoot as ShadowRoot),
  );

  /** Gives the class a property for each setting, unless it has written its own. */
  protected static expose(settings: SettingTable): void {
    this.settings = settings;
    for (const name in settings) {
      if (name in this.prototype) continue;
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: KitElement): unknown {
          return this.settings.get(name);
        },
        set(this: KitElement, value: unknown): void {
          this.configure(name, value);
        },
      });
    }
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    const names = Object.keys(this.settings).filter((name) => this.settings[name].kind !== 'data');
    return [...super.observedAttributes, ...names.map(attributeOf)];
  }

  override attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    this.configure(
      attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
      value,
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A property that was set before the element was defined hides the accessor.
    for (const name in (this.constructor as typeof KitElement).settings) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this.configure(name, value);
    }
  }

  /** The frame's class for a theme. Loads the ornaments when they are first needed. */
  protected dress(theme: Theme | null | undefined, celebrating?: boolean): string {
    if (celebrating || theme === 'retro' || theme === 'xmas') this.#ornaments.need();
    return theme ?? '';
  }

  protected configure(name: string, value: unknown): void {
    if (this.settings.set(name, value)) this.reconfigure();
  }

  /** Called when a setting, or something else that the element depends on, may have changed. */
  protected reconfigure(): void {
    this.requestUpdate();
  }
}
