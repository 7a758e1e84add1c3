// What the reader has made: a theme to start from, and tokens of their own.
import { chosen, keep } from '../common/choices.js';
import type { Kind, Theme, Token } from './token-file.js';

export interface Design {
  /** Empty for none. */
  theme: string;
  /** As they were typed. */
  values: Record<string, string | undefined>;
}

/** With the format's version. */
const KEY = 'theme-editor:1';

/** A property that takes each kind of value, and how to ask for one. */
const SYNTAX: Record<Kind, [property: string, wanted: string]> = {
  color: ['color', 'a colour, such as #0a6ebd'],
  background: ['background', 'a colour, a gradient or a url()'],
  dimension: ['border-width', 'a length with its unit, such as 8px'],
  shadow: ['box-shadow', 'a shadow, such as 0 4px 12px #0003, or none'],
  fontFamily: ['font-family', 'a font’s name, in quotes if it has digits'],
  fontWeight: ['font-weight', 'a weight from 100 to 900'],
  number: ['aspect-ratio', 'a number from 0'],
  sound: ['animation-name', 'one of the sounds'],
};

export function keptDesign(): Design {
  try {
    const { theme, values } = JSON.parse(chosen(KEY) ?? '');
    return {
      theme: String(theme),
      values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])),
    };
  } catch {
    return { theme: '', values: {} };
  }
}

export function keepDesign(design: Design): void {
  keep(KEY, JSON.stringify(design));
}

/** People paste a colour without its `#`, a length without its unit, and a value with its semicolon. */
function tidied({ kind }: Token, typed: string): string {
  const value = typed.trim().replace(/\s*;$/, '');
  if (kind === 'color' && /^([\da-f]{3}|[\da-f]{6})$/i.test(value)) return `#${value}`;
  return kind === 'dimension' && /^[\d.]+$/.test(value) ? `${value}px` : value;
}

export function faultIn(token: Token, typed = ''): string | undefined {
  const [property, wanted] = SYNTAX[token.kind];
  return typed.trim() && !CSS.supports(property, tidied(token, typed)) ? `This has to be ${wanted}.` : undefined;
}

/** The CSS of each token that has a usable value. */
export function tokensSet({ values }: Design, tokens: Token[]): Record<string, string> {
  const usable = tokens.filter((token) => values[token.name]?.trim() && !faultIn(token, values[token.name]));
  return Object.fromEntries(usable.map((token) => [token.name, tidied(token, values[token.name] as string)]));
}

export function declarations(values: Record<string, string>): string[] {
  return Object.entries(values).map(([name, value]) => `--game-${name}: ${value};`);
}

function rule(selector: string, lines: string[]): string {
  return `${selector} {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
}

/** For a page whose elements name the theme, if there is one. */
export function ownStyles(own: Record<string, string>, theme: string): string {
  const reminder = theme ? `/* With theme="${theme}" on each game. */\n` : '';
  return reminder + rule(':root', Object.keys(own).length ? declarations(own) : ['/* Nothing is set yet. */']);
}

/** The theme written out too, for elements with the class `my-theme`. */
export function wholeStyles(own: Record<string, string>, { scheme, tokens, ornaments = '' }: Theme): string {
  const base = rule('.my-theme', [`color-scheme: ${scheme};`, ...declarations({ ...tokens, ...own })]);
  const parts = ornaments.replaceAll('::part(', '.my-theme::part(');
  return `/* With class="my-theme", and no theme, on each element. */\n${base}\n${parts}`.trim();
}
