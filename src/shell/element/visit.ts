import { PREFIX, type Store } from './storage.js';

const keyOf = (): string => `${PREFIX}visit:${location.pathname}`;

/**
 * Stands for one person's stay on this page. It lasts through a reload, Back and Forward. Another tab has another, and so has the
 * next person to open the page in this one.
 */
export function visit(store: Store): string {
  const begun = String(performance.timeOrigin);
  const current = store.attempt(() => {
    const kept = sessionStorage.getItem(keyOf());
    if (!kept || (isFreshVisit() && !kept.startsWith(begun))) sessionStorage.setItem(keyOf(), begun);
    return sessionStorage.getItem(keyOf());
  });
  return current ?? begun;
}

/** Someone else takes over the open page. */
export function beginVisit(store: Store): void {
  store.attempt(() => sessionStorage.setItem(keyOf(), `${performance.timeOrigin}+${performance.now()}`));
}

export function isFreshVisit(): boolean {
  return (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'navigate';
}
