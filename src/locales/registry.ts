import type { Texts } from './messages.js';

/** Texts for one language: under a game's tag, or under `''` for all. */
export type Registered = Partial<Record<string, Texts>>;

/** Fired on the document when a translation has been registered. */
export const TRANSLATION_ADDED = 'playtag-translation';

/** On the global object, so that separate files of the kit share it too. */
const REGISTRY = Symbol.for('playtag.translations');
const shared = globalThis as { [REGISTRY]?: Map<string, Registered> };

export function registeredFor(tag: string): Registered | undefined {
  return shared[REGISTRY]?.get(tag.toLowerCase());
}

/**
 * Adds texts in a language, or a region such as `pt-BR`, for every element or only for the game with this tag. Games
 * on the page take them up at once. A key that is left out falls back to the language, the kit's own table, and English.
 */
export function registerTranslation(lang: string, texts: Texts, game = ''): void {
  const [tag] = Intl.getCanonicalLocales(lang);
  const known = registeredFor(tag);
  (shared[REGISTRY] ??= new Map()).set(tag.toLowerCase(), { ...known, [game]: { ...known?.[game], ...texts } });
  globalThis.document?.dispatchEvent(new Event(TRANSLATION_ADDED));
}
