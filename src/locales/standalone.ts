// How the standalone script, which can load nothing, gets a language from another classic script: before it, or after.
import type { Loaders, Translation } from './messages.js';
import { TRANSLATION_ADDED } from './registry.js';

const LOADERS = Symbol.for('playtag.languages');
const shared = globalThis as { [LOADERS]?: Loaders };

export function sharedLoaders(): Loaders {
  return (shared[LOADERS] ??= {});
}

export function addLanguage(name: string, translation: Translation): void {
  sharedLoaders()[name] = async () => ({ default: translation });
  document.dispatchEvent(new Event(TRANSLATION_ADDED));
}
