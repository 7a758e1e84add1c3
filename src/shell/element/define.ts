/** These came last to Safari (16.4), Chrome (111) and Firefox (115). Node and jsdom cannot be asked. */
function isBrowserTooOld(): boolean {
  const hasColours = globalThis.CSS?.supports?.('color', 'color-mix(in srgb, red, red)');
  if (hasColours === undefined) return false;
  return !hasColours || !('attachInternals' in HTMLElement.prototype) || !('with' in Array.prototype);
}

/** Shows the children in `slot="fallback"`, and keeps the others, such as a deck or a prize, out of sight. */
function standIn(): CustomElementConstructor {
  return class extends HTMLElement {
    constructor() {
      super();
      const slot = document.createElement('slot');
      slot.name = 'fallback';
      slot.textContent = 'This game needs a newer browser.';
      this.attachShadow({ mode: 'open' }).append(slot);
    }
  };
}

/** Leaves a tag that is already defined alone, so that two copies of the kit can share a page. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, isBrowserTooOld() ? standIn() : element);
}
