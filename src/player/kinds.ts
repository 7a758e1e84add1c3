// The kinds of game, as each describes itself.
import { cardSettingsFor, gameSettings, PROFILES, type SettingSet } from '../internal/games.js';

export { PROFILES };

export type Tag = keyof typeof PROFILES;

export const TAGS = (Object.keys(PROFILES) as Tag[]).sort((one, other) => PROFILES[one].rank - PROFILES[other].rank);

/** The kinds that one link can offer together, in the order of learning a word: meet it, recognise it, write it. */
export const ACTIVITIES = ['flash-deck', 'match-board', 'spell-pad'] as const satisfies Tag[];

export type Activity = (typeof ACTIVITIES)[number];

export function isActivity(tag: unknown): tag is Activity {
  return ACTIVITIES.includes(tag as Activity);
}

const SPEECH_SETTINGS = ['speak', 'faceLang', 'matchLang'];

/** These stay when the author turns to another kind of game. */
export const COMMON_SETTINGS = [
  ...SPEECH_SETTINGS,
  'theme',
  'seed',
  'music',
  'bpm',
  'beatOffset',
  'muted',
  'saveProgress',
  'noStorage',
  'noHelp',
  'fullscreen',
  'name',
  'required',
];

/** Every setting of a kind's element, by property name. */
export function optionsOf(tag: Tag): SettingSet {
  const { cards, options } = PROFILES[tag];
  return { ...gameSettings, ...(cards && cardSettingsFor(cards.deck)), ...options };
}

/** The settings that an author keeps apart for each kind. */
export function ownSettings(tag: Tag): string[] {
  const { cards, options } = PROFILES[tag];
  const names = [cards ? 'deck' : [], 'difficulty', Object.keys(options), cards?.inGrid ? 'columns' : []].flat();
  return [...new Set(names)].filter((name) => !COMMON_SETTINGS.includes(name));
}

/** All that an author can set. No other setting reaches an element. */
export function settingNames({ tag }: { tag: Tag }): string[] {
  const common = COMMON_SETTINGS.filter((name) => PROFILES[tag].cards || !SPEECH_SETTINGS.includes(name));
  return [...ownSettings(tag), ...common];
}

export function usesCards({ tag }: { tag: Tag }): boolean {
  return Boolean(PROFILES[tag].cards);
}
