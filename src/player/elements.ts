import type { Attributes } from './attributes.js';

type Child = Node | string | undefined | false;

/** Leaves the element with exactly these attributes, and touches none that is right already. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const name of element.getAttributeNames()) if (attributes[name] === undefined) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined && element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** A document in which nothing loads or runs. An element comes to life when it is put in the page. */
const inert = document.implementation.createHTMLDocument('');

/** Text that goes in here stays text. */
export function element(name: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const made = inert.createElement(name);
  setAttributes(made, attributes);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}
