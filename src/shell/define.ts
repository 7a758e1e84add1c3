/** Leaves a tag that is already defined alone, so that two copies of the kit can share a page. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
