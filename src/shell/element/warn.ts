export function warn(element: Element, message: string): void {
  console.warn(`<${element.localName}>: ${message}`);
}

/** For something that is looked at again and again: warns when there is a message and it is not the last one. */
export function warner(element: Element): (message: string | undefined) => void {
  let last: string | undefined;
  return (message) => {
    if (message && message !== last) warn(element, message);
    last = message;
  };
}
