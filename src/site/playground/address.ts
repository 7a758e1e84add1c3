// The address holds what differs from how the playground starts. Its fragment is left to the page's headings.
import type { Settings } from './controls.js';

/** Lists the starting settings that have been taken away. */
const WITHOUT = 'without';
/** Safari refuses an address that changes too often. */
const QUIET_MS = 300;

let timer: ReturnType<typeof setTimeout> | undefined;

export function readAddress(start: Settings): Settings {
  const query = new URLSearchParams(location.search);
  const removed = query.get(WITHOUT)?.split(',') ?? [];
  return Object.fromEntries([...Object.entries(start).filter(([name]) => !removed.includes(name)), ...query]);
}

export function writeAddress(settings: Settings, start: Settings): void {
  const query = new URLSearchParams(Object.entries(settings).filter(([name, value]) => value !== start[name]));
  const removed = Object.keys(start).filter((name) => !(name in settings));
  if (removed.length) query.set(WITHOUT, removed.join());
  clearTimeout(timer);
  timer = setTimeout(() => {
    const address = new URL(location.href);
    address.search = String(query);
    history.replaceState(history.state, '', address);
  }, QUIET_MS);
}
