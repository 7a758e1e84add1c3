import type { Messages } from './messages.js';

/** Each path is written out so that every bundler can find it. */
export const TRANSLATIONS: Record<string, (() => Promise<{ default: Messages }>) | undefined> = {
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  de: () => import('./de.js'),
  pt: () => import('./pt.js'),
  it: () => import('./it.js'),
  nl: () => import('./nl.js'),
  pl: () => import('./pl.js'),
  ar: () => import('./ar.js'),
  he: () => import('./he.js'),
  ja: () => import('./ja.js'),
  zh: () => import('./zh.js'),
};
