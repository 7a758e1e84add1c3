// Written by the build, from the folders.
import { part } from '../core/part.js';
import { sharedLoaders } from '../locales/standalone.js';

export const TRANSLATIONS = Object.assign(sharedLoaders(), {
  'ar': part(() => import('../locales/ar.js')),
  'de': part(() => import('../locales/de.js')),
  'es': part(() => import('../locales/es.js')),
  'fr': part(() => import('../locales/fr.js')),
  'he': part(() => import('../locales/he.js')),
  'it': part(() => import('../locales/it.js')),
  'ja': part(() => import('../locales/ja.js')),
  'nl': part(() => import('../locales/nl.js')),
  'pl': part(() => import('../locales/pl.js')),
  'pt': part(() => import('../locales/pt.js')),
  'zh': part(() => import('../locales/zh.js')),
});
