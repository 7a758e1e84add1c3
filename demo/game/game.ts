// A game as the builder holds it. Pictures and sounds are data URLs.
import type { Credit } from '../../src/decks/model/card.js';
import type { Beat } from '../../src/sound/beat.js';
import type { Row } from './rows.js';

/** Each game's name, and the settings that are its own. No setting that is not listed here reaches an element. */
export const KINDS = {
  'memory-grid': {
    name: 'Pairs',
    rules: [
      'deck',
      'difficulty',
      'pairs',
      'timeLimit',
      'players',
      'opponent',
      'preview',
      'reveal',
      'numbered',
      'columns',
    ],
  },
  'match-board': { name: 'Match', rules: ['deck', 'difficulty', 'cardCount', 'rows', 'inOrder'] },
  'clicky-deck': { name: 'Clicky', rules: ['deck', 'difficulty', 'cardCount', 'columns'] },
  'simon-board': {
    name: 'Simon',
    rules: ['difficulty', 'pads', 'levels', 'lives', 'mode', 'pace', 'remindAfter', 'noRestart'],
  },
  'reflex-pad': {
    name: 'Reflex',
    rules: ['difficulty', 'mode', 'rounds', 'tolerance', 'minGoal', 'maxGoal', 'hideClock'],
  },
} as const;

const SPEECH_SETTINGS = ['speak', 'faceLang', 'matchLang'] as const;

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
] as const;

export const LOOKS = [
  'heading',
  'logo',
  'winText',
  'winLink',
  'winLabel',
  'accent',
  'surface',
  'font',
  'back',
] as const;

/** What a ticked switch holds. */
export const ON = 'on';

export type Tag = keyof typeof KINDS;
export type SettingName = (typeof COMMON_SETTINGS)[number] | (typeof KINDS)[Tag]['rules'][number];
export type Look = (typeof LOOKS)[number];
/** What was typed for each setting, by property name. */
export type Values = Partial<Record<SettingName, string>>;

export interface Track {
  name: string;
  url: string;
  /** The beat that was found in it, whatever has been tapped or typed since. */
  detected?: Beat;
}

export interface Game {
  /** The element's id, which challenge links name. */
  id: string;
  title: string;
  tag: Tag;
  rows: Row[];
  credits: Credit[];
  settings: Values;
  rules: Partial<Record<Tag, Values>>;
  looks: Partial<Record<Look, string>>;
  lang: string;
  track?: Track;
  leaderboard: boolean;
  passGrade: string;
}

export const TAGS = Object.keys(KINDS) as Tag[];

export function newId(): string {
  return `game-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function newGame(): Game {
  return {
    id: newId(),
    title: '',
    tag: 'memory-grid',
    rows: [],
    credits: [],
    settings: {},
    rules: {},
    looks: {},
    lang: 'en',
    leaderboard: false,
    passGrade: '',
  };
}

export function titleOf({ title, tag }: Pick<Game, 'title' | 'tag'>): string {
  return title.trim() || KINDS[tag].name;
}

export function usesCards({ tag }: Pick<Game, 'tag'>): boolean {
  return KINDS[tag].rules[0] === 'deck';
}

function isCommon(name: SettingName): boolean {
  return COMMON_SETTINGS.some((each) => each === name);
}

/** The settings that this kind of game has. */
export function settingNames(game: Pick<Game, 'tag'>): SettingName[] {
  const common = COMMON_SETTINGS.filter((name) => usesCards(game) || !SPEECH_SETTINGS.some((each) => each === name));
  return [...KINDS[game.tag].rules, ...common];
}

export function settingOf({ settings, rules, tag }: Game, name: SettingName): string {
  return (isCommon(name) ? settings : rules[tag])?.[name] ?? '';
}

/** The change that gives a game these values. */
export function withSettings(game: Game, values: Values): Pick<Game, 'settings' | 'rules'> {
  const [settings, own] = [{ ...game.settings }, { ...game.rules[game.tag] }];
  for (const name of Object.keys(values) as SettingName[]) (isCommon(name) ? settings : own)[name] = values[name];
  return { settings, rules: { ...game.rules, [game.tag]: own } };
}
