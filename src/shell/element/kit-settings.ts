import { keyword, type Option } from '../../core/options.js';
import { isObject } from '../../core/values.js';
import type { Overrides } from '../../locales/messages.js';
import { THEMES } from '../../theme/colours.js';

const messages: Option<Overrides | null> = {
  kind: 'data',
  fallback: null,
  allowed: 'an object',
  read: (given) => (isObject(given) ? (given as Overrides) : undefined),
};

/** The attributes of every element. */
export const kitSettings = {
  /** Looks and sound set. Absent: follows the page's `color-scheme`. */
  theme: keyword(null, THEMES),
  /** Overrides any of the texts, by key. */
  messages,
};
