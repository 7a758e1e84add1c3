import type { ReactiveController, ReactiveElement } from 'lit';

const DARK_INK = '#000';
const LIGHT_INK = '#fff';

/** Reads a colour that the browser has written as `color(srgb-linear r g b / alpha)`. */
function measure(colour: string): { isDark: boolean; alpha: number } {
  const [red, green, blue, alpha = 1] = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  // At this luminance, black and white have the same contrast.
  return { isDark: red * 0.2126 + green * 0.7152 + blue * 0.0722 < 0.18, alpha };
}

/**
 * Works out the colours that CSS cannot: text on a see-through surface, and in older browsers all that needs
 * `light-dark()` or relative colours. It reads them from `.room`, whose transitions tell of any change.
 */
export class Palette implements ReactiveController {
  readonly #host: ReactiveElement;
  #stale = true;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#stale = true;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const swatch = this.#stale && this.#host.renderRoot.querySelector<HTMLElement>('.room');
    if (!swatch) return;
    this.#stale = false;
    swatch.ontransitionend ??= () => this.#read(swatch);
    // Reading has the board laid out, so it waits until that has been fitted.
    queueMicrotask(() => {
      this.#read(swatch);
      swatch.classList.add('watching');
    });
  }

  #read(swatch: HTMLElement): void {
    const box = swatch.parentElement as HTMLElement;
    const colours = getComputedStyle(swatch);
    const seeThrough = measure(colours.backgroundColor).alpha < 0.5;
    const pageInk = seeThrough ? colours.borderLeftColor : colours.outlineColor;
    const onDark = !measure(pageInk).isDark;
    box.toggleAttribute('data-see-through', seeThrough);
    box.toggleAttribute('data-dark-page', onDark);
    if (seeThrough) box.style.setProperty('--_page-text', colours.color);

    const fills = {
      surface: colours.backgroundColor,
      accent: colours.borderTopColor,
      good: colours.borderRightColor,
      bad: colours.borderBottomColor,
    };
    for (const [name, fill] of Object.entries(fills))
      box.style.setProperty(`--_on-${name}`, measure(fill).isDark ? LIGHT_INK : DARK_INK);
  }
}
