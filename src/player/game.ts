// A game as the builder holds it. Pictures and sounds are data URLs.
import type { Credit } from '../internal/decks.js';
import type { Beat } from '../internal/music.js';
import { COMMON_SETTINGS, PROFILES, TAGS, type Activity, type Tag } from './kinds.js';
import type { Row } from './rows.js';

export const LOOKS = [
  'heading',
  'logo',
  'winText',
  'winLink',
  'winLabel',
  'accent',
  'surface',
  'cardFace',
  'font',
  'radius',
  'back',
] as const;

/** What a ticked switch holds. */
export const ON = 'on';

export type Look = (typeof LOOKS)[number];
/** What was typed for each setting, by property name. */
export type Values = Partial<Record<string, string>>;

export const NO_SPEECH: Values = { speak: '', faceLang: '', matchLang: '' };

export interface DetectedBeat extends Beat {
  /** The tempo is sure, but the first beat may be elsewhere. */
  inDoubt?: true;
}

export interface Track {
  name: string;
  url: string;
  /** The beat that was found in it, whatever has been tapped or typed since. */
  detected?: DetectedBeat;
}

export interface Game {
  /** The element's id, which challenge links name. */
  id: string;
  title: string;
  tag: Tag;
  /** The kinds that a player can choose among, besides `tag`. See `choiceOf`. */
  activities: Activity[];
  rows: Row[];
  credits: Credit[];
  settings: Values;
  rules: Partial<Record<Tag, Values>>;
  looks: Partial<Record<Look, string>>;
  lang: string;
  track?: Track;
  /** Its end screen takes a name, and gives a result to send to the teacher. */
  handIn: boolean;
  leaderboard: boolean;
  passGrade: string;
}

export function newId(): string {
  return `game-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function newGame(): Game {
  return {
    id: newId(),
    title: '',
    tag: TAGS[0],
    activities: [],
    rows: [],
    credits: [],
    settings: {},
    rules: {},
    looks: {},
    lang: 'en',
    handIn: false,
    leaderboard: false,
    passGrade: '',
  };
}

export function titleOf({ title, tag }: Pick<Game, 'title' | 'tag'>): string {
  return title.trim() || PROFILES[tag].name;
}

export function settingOf({ settings, rules, tag }: Game, name: string): string {
  return (COMMON_SETTINGS.includes(name) ? settings : rules[tag])?.[name] ?? '';
}

/** The change that gives a game these values. */
export function withSettings(game: Game, values: Values): Pick<Game, 'settings' | 'rules'> {
  const [settings, own] = [{ ...game.settings }, { ...game.rules[game.tag] }];
  for (const name of Object.keys(values)) (COMMON_SETTINGS.includes(name) ? settings : own)[name] = values[name];
  return { settings, rules: { ...game.rules, [game.tag]: own } };
}
