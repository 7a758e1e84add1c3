// What the editor takes from dist/tokens.json.

export type Kind = 'color' | 'background' | 'dimension' | 'shadow' | 'fontFamily' | 'fontWeight' | 'number' | 'sound';

export interface Token {
  /** After `--game-`. */
  name: string;
  description: string;
  group: string;
  kind: Kind;
  keywords?: string[];
}

export interface Theme {
  scheme: string;
  ornaments?: string;
  /** The CSS of the tokens that it sets. */
  tokens: Record<string, string>;
  /** What each colour comes to in it. */
  colours: Record<string, string | undefined>;
}

export interface TokenFile {
  tokens: Token[];
  themes: Record<string, Theme>;
}

interface Node {
  $description?: string;
  $value?: { hex?: string };
  $extensions?: { playtag: object };
}

function entriesOf(group: object): [string, Node][] {
  return Object.entries(group).filter(([name]) => !name.startsWith('$'));
}

function themeOf(group: Node): Theme {
  const cssOf = ({ $extensions }: Node): string | undefined => ($extensions?.playtag as { css?: string })?.css;
  const set = entriesOf(group).filter(([, node]) => cssOf(node));
  return {
    ...(group.$extensions?.playtag as Pick<Theme, 'scheme' | 'ornaments'>),
    tokens: Object.fromEntries(set.map(([name, node]) => [name, cssOf(node) as string])),
    colours: Object.fromEntries(entriesOf(group).map(([name, { $value }]) => [name, $value?.hex])),
  };
}

export async function loadTokenFile(): Promise<TokenFile> {
  const response = await fetch('dist/tokens.json');
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  const { game, theme } = await response.json();
  return {
    tokens: entriesOf(game).map(
      ([name, { $description, $extensions }]) =>
        ({ name, description: $description, ...$extensions?.playtag }) as Token,
    ),
    themes: Object.fromEntries(entriesOf(theme).map(([name, group]) => [name, themeOf(group)])),
  };
}
