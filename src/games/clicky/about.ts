import type { Listing, Profile } from '../about.js';
import { options, type ClickyOptions } from './options.js';

export const profile: Profile = {
  name: 'Clicky',
  rank: 30,
  options,
  cards: { deck: 'gems', backs: 'unused', inGrid: true, phoneBoard: ['cardCount', [12, 9, 6, 4]] },
};

export const listing: Listing<ClickyOptions> = {
  pitch: 'Press every card once, and only once, while they shuffle.',
  picture: `
    <rect width="120" height="80" fill="#1a1c28"/>
    <path d="M28 13l12 12-12 12-12-12z" fill="#35a7f2"/>
    <circle cx="60" cy="25" r="11" fill="#ff7ac3"/>
    <path d="M92 14l12 21H80z" fill="#17b35b"/>
    <rect x="18" y="45" width="20" height="20" rx="3" fill="#9b6cf5"/>
    <path d="M60 42l4 9 9 4-9 4-4 9-4-9-9-4 9-4z" fill="#ffc21a"/>
    <path d="M86 45h12l6 10-6 10H86l-6-10z" fill="#f5333f"/>`,
  fields: { cardCount: { label: 'Cards on the board', hint: 'Several, as in 4,6,8, are played as levels.' } },
  main: ['cardCount', 'difficulty'],
  examples: [
    {
      title: 'Levels',
      text: 'A list of sizes is played as levels.',
      markup: '<clicky-deck card-count="4,6,9" deck="food"></clicky-deck>',
    },
    {
      title: 'The same deal for all',
      text: 'With this seed, everyone gets the same game today.',
      markup: '<clicky-deck seed="daily" deck="heroes" theme="retro"></clicky-deck>',
    },
  ],
};
