import { find, make } from '../dom.js';

const MOST_KEPT = 30;

/** The detail's plain values, on one line. Every event names its game, which says nothing here. */
function gistOf(detail: object | null): string {
  const plain = Object.entries(detail ?? {}).filter(([name, value]) => name !== 'game' && typeof value !== 'object');
  return plain.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join(', ');
}

/** Lists these events, the newest first. Each opens to show its whole `detail`. */
export function logEvents(log: HTMLElement, source: EventTarget, types: string[]): void {
  const list = find(log, 'ol');
  const add = (event: Event): void => {
    const { type, detail } = event as CustomEvent<object | null>;
    const summary = make('summary', {}, make('b', {}, type), ` ${gistOf(detail)}`);
    list.prepend(make('li', {}, make('details', {}, summary, make('pre', {}, JSON.stringify(detail, null, 2)))));
    list.children[MOST_KEPT]?.remove();
  };
  for (const type of types) source.addEventListener(type, add);
}
