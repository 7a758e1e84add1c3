const PRESS_KEYS = [' ', 'Enter'];
/** These leave a field, or close what the page has put round it. */
const LEAVING_KEYS = ['Tab', 'Escape'];

function isUsed(event: KeyboardEvent, target: Element): boolean {
  const { key, defaultPrevented, ctrlKey, metaKey } = event;
  if (target.matches('input, textarea')) return !LEAVING_KEYS.includes(key) && !ctrlKey && !metaKey;
  return defaultPrevented || (PRESS_KEYS.includes(key) && target.matches('button, summary'));
}

/** Keeps the keys that an element uses from the page's own shortcuts, such as a slide deck's. Slotted content's are the page's. */
export function keepOwnKeys(host: HTMLElement): void {
  /** Some pages act on the release. */
  const held = new Set<string>();
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    host.addEventListener(type, (event) => {
      // The path is fixed as the event sets out, so it holds even if the key has re-rendered its target away.
      const target = event.composedPath()[0] as Element;
      if (type === 'keydown') held[event.target === host && isUsed(event, target) ? 'add' : 'delete'](event.code);
      if (held.has(event.code)) event.stopPropagation();
      if (type === 'keyup') held.delete(event.code);
    });
  }
}
