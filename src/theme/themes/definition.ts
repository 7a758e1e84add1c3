import { unsafeCSS, type CSSResult } from 'lit';
import { properties } from '../declare-tokens.js';

/** All that a theme is. A page could say the same in its own style sheet. */
export interface ThemeDefinition {
  scheme: 'light' | 'dark';
  /** By their names after `--game-`. A page's own win over these. */
  tokens: Record<string, string>;
  /** Rules for `::part()`s. The CSS is text, so that it can be shown as it is written. */
  ornaments?: string;
}

export function tokenRule(name: string, { scheme, tokens }: ThemeDefinition): string {
  return `.box.${name}{color-scheme:${scheme};${properties('theme', tokens)}}`;
}

/** A theme as a sheet for the shadow root. With `:not(#_)` an ornament outranks the element's own rules, as a page's would. */
export function themeSheet(name: string, theme: ThemeDefinition): CSSResult {
  const ornaments = theme.ornaments?.replace(/::part\(([\w-]+)\)/g, `.box.${name}:not(#_) [part~="$1"]`);
  return unsafeCSS(tokenRule(name, theme) + (ornaments ?? ''));
}
