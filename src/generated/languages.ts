// Written by the build, from the folders.
import { part } from '../core/part.js';
import type { Loaders } from '../locales/messages.js';

export const TRANSLATIONS: Loaders = {
  'ar': part(() => import('../locales/ar.js')),
  'bn': part(() => import('../locales/bn.js')),
  'ca': part(() => import('../locales/ca.js')),
  'cs': part(() => import('../locales/cs.js')),
  'da': part(() => import('../locales/da.js')),
  'de': part(() => import('../locales/de.js')),
  'el': part(() => import('../locales/el.js')),
  'es': part(() => import('../locales/es.js')),
  'fa': part(() => import('../locales/fa.js')),
  'fi': part(() => import('../locales/fi.js')),
  'fr': part(() => import('../locales/fr.js')),
  'he': part(() => import('../locales/he.js')),
  'hi': part(() => import('../locales/hi.js')),
  'hu': part(() => import('../locales/hu.js')),
  'id': part(() => import('../locales/id.js')),
  'it': part(() => import('../locales/it.js')),
  'ja': part(() => import('../locales/ja.js')),
  'ko': part(() => import('../locales/ko.js')),
  'nb': part(() => import('../locales/nb.js')),
  'nl': part(() => import('../locales/nl.js')),
  'pl': part(() => import('../locales/pl.js')),
  'pt': part(() => import('../locales/pt.js')),
  'ro': part(() => import('../locales/ro.js')),
  'ru': part(() => import('../locales/ru.js')),
  'sv': part(() => import('../locales/sv.js')),
  'th': part(() => import('../locales/th.js')),
  'tr': part(() => import('../locales/tr.js')),
  'uk': part(() => import('../locales/uk.js')),
  'vi': part(() => import('../locales/vi.js')),
  'zh-Hant': part(() => import('../locales/zh-Hant.js')),
  'zh': part(() => import('../locales/zh.js')),
};

export const IN_STANDALONE: readonly string[] = ['ar', 'de', 'es', 'fr', 'he', 'it', 'ja', 'nl', 'pl', 'pt', 'zh'];
