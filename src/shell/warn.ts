export function warn(element: Element, message: string): void {
  console.warn(`<${element.localName}>: ${message}`);
}
