// A board in its owner's words.
import { DECK_NAMES } from '../../internal/decks.js';
import { asList, sameContent } from '../../internal/values.js';
import { optionsOf, PROFILES, TAGS, type Tag } from '../../player/kinds.js';
import type { BoardListing } from '../../publishing/boards.js';
import { wordingOf } from '../wording.js';
import { dayOf } from '../words.js';

export interface BoardLabel {
  game: string;
  /** Its day, or other seed. */
  when?: string;
  rules: string;
}

/** Those that are not the game's own. */
function rulesOf(tag: Tag, options: object): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (sameContent(value, optionsOf(tag)[name]?.fallback)) return [];
    const { label = name, choices = {} } = wordingOf(tag, name) ?? {};
    return value === true
      ? label
      : `${label}: ${Object.hasOwn(choices, value) ? choices[value] : asList(value).join(', ')}`;
  });
}

function whenOf(seed: string): string {
  return /^\d{4}-\d\d-\d\d$/.test(seed) && Date.parse(seed) ? dayOf(seed) : `“${seed.slice(0, 40)}”`;
}

export function labelOf({ board, title, terms }: BoardListing): BoardLabel {
  const tag = TAGS.find((each) => (terms ? each === terms.tag : board.startsWith(`${each}-`)));
  const kind = tag ? PROFILES[tag].name : (terms?.tag ?? board);
  if (!terms) return { game: kind, rules: 'Its rules will show after its next score.' };
  const builtIn = DECK_NAMES.find((name) => name === terms.deck);
  const deck =
    tag && builtIn
      ? wordingOf(tag, 'deck').choices?.[builtIn]
      : terms.deck && !title && `Own cards (${terms.deck.slice(0, 4)})`;
  const rules = tag ? rulesOf(tag, terms.options) : Object.entries(terms.options).map((option) => option.join(': '));
  return {
    game: title ?? kind,
    when: terms.seed === undefined ? undefined : whenOf(terms.seed),
    rules: [title && kind, deck, ...(rules.length ? rules : ['Usual rules'])].filter(Boolean).join(' · '),
  };
}
