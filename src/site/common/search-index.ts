// Finds things in search.json, which tools/site/search.js writes.
import MiniSearch from 'minisearch';

interface Entry {
  title: string;
  /** Another name for it, such as an attribute's property. */
  alias?: string;
  where: string;
  text: string;
  /** What several elements share is one entry, with a page for each. */
  pages: string[];
  anchor?: string;
  weight: number;
}

export interface Result {
  href: string;
  title: string;
  where: string;
  excerpt: string;
}

export type Finder = (query: string) => Result[];

const MOST_RESULTS = 25;
const EXCERPT_LENGTH = 160;
/** Of an excerpt, before the word that was found. */
const LEAD_IN = 40;

const tokenize = (text: string): string[] => text.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
const bare = (name: string): string => tokenize(name).join('').toLowerCase();

function excerptOf(text: string, [term]: string[]): string {
  const at = text.toLowerCase().indexOf(term);
  const from = at > 2 * LEAD_IN ? text.lastIndexOf(' ', at - LEAD_IN) + 1 : 0;
  const to = from + EXCERPT_LENGTH;
  return `${from ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`;
}

/** On an element's page, what it shares with others is found there, and the playground keeps its settings. */
function hrefOf({ pages, anchor }: Entry, root: URL): string {
  const addresses = pages.map((page) => new URL(page, root));
  const isHere = addresses.some(({ pathname }) => pathname === location.pathname);
  return `${isHere ? '' : addresses[0].href}${anchor ? `#${anchor}` : ''}` || '#';
}

export async function loadFinder(root: URL): Promise<Finder> {
  const entries = (await (await fetch(new URL('search.json', root))).json()) as Entry[];
  const index = new MiniSearch({ fields: ['title', 'alias', 'text'], tokenize });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));

  return (query) => {
    const options = {
      combineWith: 'AND',
      prefix: true,
      boost: { title: 5, alias: 4 },
      boostDocument: (id: number): number => entries[id].weight,
    } as const;
    const exact = index.search(query, options);
    const found = exact.length ? exact : index.search(query, { ...options, fuzzy: 0.25 });
    // Whoever types a whole name wants that, however common its words are.
    const nearness = ({ id }: { id: number }): number => {
      const { title, alias = '', weight } = entries[id];
      if ([title, alias].includes(query)) return 10 + weight;
      return [title, alias].map(bare).includes(bare(query)) ? weight : 0;
    };
    return found
      .sort((one, other) => nearness(other) - nearness(one))
      .slice(0, MOST_RESULTS)
      .map(({ id, terms }) => {
        const entry = entries[id as number];
        return { ...entry, href: hrefOf(entry, root), excerpt: excerptOf(entry.text, terms) };
      });
  };
}
