import { PREFIX } from './storage.js';

let current: string | undefined;

/**
 * Stands for one person's stay on this page. It lasts through a reload, Back and Forward. Another tab has another, and so has the
 * next person to open the page in this one. It writes to `sessionStorage`.
 */
export function visit(): string {
  if (current) return current;
  current = String(performance.timeOrigin);
  try {
    const key = `${PREFIX}visit:${location.pathname}`;
    if (!isFreshVisit()) current = sessionStorage.getItem(key) ?? current;
    sessionStorage.setItem(key, current);
  } catch {
    // With no storage, nothing outlasts the page anyway.
  }
  return current;
}

export function isFreshVisit(): boolean {
  return (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'navigate';
}
