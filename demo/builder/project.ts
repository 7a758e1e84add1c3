import { fingerprint } from '../../src/core/random.js';
import type { CleanCard, Credit } from '../../src/decks/card.js';
import { ClickyDeck, MemoryGrid, ReflexPad, SimonBoard } from '../../src/playtag.js';
import { attributeOf } from '../../src/shell/settings.js';

export const GAMES = {
  'memory-grid': { title: 'Pairs', settings: MemoryGrid.settings },
  'clicky-deck': { title: 'Clicky', settings: ClickyDeck.settings },
  'simon-board': { title: 'Simon', settings: SimonBoard.settings },
  'reflex-pad': { title: 'Reflex', settings: ReflexPad.settings },
};

export type Tag = keyof typeof GAMES;

/** All of an author's work. Pictures and sounds are data URLs. */
export interface Project {
  tag: Tag;
  /** What was typed for each setting, by property name. A ticked flag is `on`. */
  values: Record<string, string>;
  tokens: Record<string, string>;
  lang: string;
  rows: string;
  /** The rows that a dropped table took the place of. */
  replacedRows?: string;
  hasHeader: boolean;
  /** The cards of a JSON or H5P file. */
  imported?: { name: string; cards: CleanCard[]; credits: Credit[]; pairs?: number };
  /** Dropped pictures and card sounds, by file name. */
  media: { name: string; url: string }[];
  track?: { name: string; url: string };
  leaderboard: boolean;
}

export function newProject(): Project {
  return {
    tag: 'memory-grid',
    values: {},
    tokens: {},
    lang: 'en',
    rows: '',
    hasHeader: false,
    media: [],
    leaderboard: false,
  };
}

export function usesCards({ tag }: Project): boolean {
  return 'cards' in GAMES[tag].settings;
}

/** What a leaderboard calls its game. It differs between games, so that their snippets can share a page. */
export function idOf({ tag, values, lang, rows, imported, media }: Project): string {
  return `game-${fingerprint([tag, values, lang, rows, imported?.name, media.map(({ name }) => name)]).slice(0, 6)}`;
}

/** The game's attributes. Values that it would refuse, and another game's settings, are left out. */
export function attributesOf(project: Project, music = project.track?.url): [string, string][] {
  const { tag, tokens, lang, leaderboard, imported } = project;
  const values: Project['values'] = { ...project.values, ...(music && { music }) };
  values.pairs ||= String(imported?.pairs ?? '');
  const attributes = Object.entries(GAMES[tag].settings).flatMap(([name, option]): [string, string][] => {
    const value = values[name]?.trim();
    return value && option.read(value) !== undefined ? [[attributeOf(name), option.kind === 'flag' ? '' : value]] : [];
  });
  if (leaderboard) attributes.unshift(['id', idOf(project)]);
  return [...attributes, ...looksOf({ tokens, lang })];
}

/** The attributes that the game and its leaderboard share. */
export function looksOf({ tokens, lang }: Pick<Project, 'tokens' | 'lang'>): [string, string][] {
  const style = Object.entries(tokens)
    .filter(([, value]) => value)
    .map(([name, value]) => `--game-${name}: ${value}`)
    .join('; ');
  const attributes = { lang: lang === 'en' ? '' : lang, dir: ['ar', 'he'].includes(lang) ? 'rtl' : '', style };
  return Object.entries(attributes).filter(([, value]) => value);
}
