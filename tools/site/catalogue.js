// Each element as the site shows it: what the manifest declares, and what its about.ts says.
import { readFileSync } from 'node:fs';
import { LISTINGS } from '../../lib/generated/listings.js';
import { games } from '../build/folders.js';
import { COMPANIONS } from './companions.js';

const declared = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap(
  ({ declarations }) => declarations,
);

const profiles = Object.fromEntries(
  await Promise.all(games().map(async ({ tag, home }) => [tag, (await import(`../../lib/${home}/about.js`)).profile])),
);

function entryOf(element) {
  const tag = element.tagName;
  const profile = profiles[tag];
  const about = profile ? { ...LISTINGS[tag], name: profile.name, rank: profile.rank } : COMPANIONS[tag];
  if (!about) throw new Error(`<${tag}> is no game, so it needs a place in tools/site/companions.js.`);
  // What makes this game differ from the others comes first.
  const isOwn = ({ fieldName }) => fieldName in (profile?.options ?? {});
  const attributes = element.attributes.toSorted((one, other) => isOwn(other) - isOwn(one));
  return { ...element, ...about, attributes, tag, profile, path: `elements/${tag}.html` };
}

export const ELEMENTS = declared.map(entryOf).sort((one, other) => one.rank - other.rank);

export const GAMES = ELEMENTS.filter(({ profile }) => profile);

export const BESIDE_A_GAME = ELEMENTS.filter(({ profile }) => !profile);

export const elementOf = (tag) => ELEMENTS.find((element) => element.tag === tag);

/** The kit's tags in some markup. */
export const tagsIn = (markup) => ELEMENTS.map(({ tag }) => tag).filter((tag) => markup.includes(`<${tag}`));
