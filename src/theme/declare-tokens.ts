import { unsafeCSS, type CSSResult } from 'lit';

/**
 * A style rule that declares tokens, each by its name and default. `glow` becomes `--_glow`, which is the page's `--game-glow`,
 * or else the theme's value, or else the default. An empty default leaves it unset.
 */
export function declareTokens(selector: string, tokens: Record<string, string>): CSSResult {
  const declarations = Object.entries(tokens).map(
    ([name, usual]) => `--_${name}:var(--game-${name},var(--_theme-${name}${usual && `,${usual}`}))`,
  );
  return unsafeCSS(`${selector}{${declarations.join(';')}}`);
}

/** Declarations of `--_` properties, whose names begin with `prefix`. */
export function properties(prefix: string, values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `--_${prefix}-${name}:${value}`)
    .join(';');
}
