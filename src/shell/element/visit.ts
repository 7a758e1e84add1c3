import { PREFIX, type Store } from './storage.js';

let current: string | null | undefined;

/**
 * Stands for one person's stay on this page. It lasts through a reload, Back and Forward. Another tab has another, and so has the
 * next person to open the page in this one.
 */
export function visit(store: Store): string {
  const key = `${PREFIX}visit:${location.pathname}`;
  const begun = String(performance.timeOrigin);
  current ??= store.attempt(() => {
    if (isFreshVisit() || !sessionStorage.getItem(key)) sessionStorage.setItem(key, begun);
    return sessionStorage.getItem(key);
  });
  return current ?? begun;
}

export function isFreshVisit(): boolean {
  return (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'navigate';
}
