// ts-fsrs adds four methods to Date.prototype as it loads, and uses none of them. Import this just before it.

const before = Object.getOwnPropertyDescriptors(Date.prototype);

/** Gives the page its own Date back. */
export function restoreDateMethods(): void {
  for (const name of ['scheduler', 'diff', 'format', 'dueFormat']) {
    if (before[name]) Object.defineProperty(Date.prototype, name, before[name]);
    else Reflect.deleteProperty(Date.prototype, name);
  }
}
