import { DIRECTION, type Listing, type Profile } from '../about.js';
import { matchOptions, type MatchOptions } from './options.js';

const WEATHER = `<match-board face-lang="en" match-lang="es" speak>
  <dl>
    <dt>sun <dd>el sol
    <dt>moon <dd>la luna
    <dt>rain <dd>la lluvia
    <dt>snow <dd>la nieve
    <dt>wind <dd>el viento
    <dt>cloud <dd>la nube
    <dt>storm <dd>la tormenta
    <dt>fog <dd>la niebla
    <dt>rainbow <dd>el arcoíris
    <dt>star <dd>la estrella
  </dl>
</match-board>`;

export const profile: Profile = {
  name: 'Match',
  rank: 20,
  options: matchOptions,
  cards: { deck: 'times', backs: 'answer', inGrid: false, phoneBoard: ['rows', [5, 5, 3, 2]] },
};

export const listing: Listing<MatchOptions> = {
  pitch: 'Learn a list. What you miss comes back, and the end gives a grade.',
  picture: `
    <rect width="120" height="80" fill="#d6f2e0"/>
    <rect x="12" y="11" width="42" height="17" rx="5" fill="#12743a"/><rect x="21" y="18" width="24" height="3" rx="2" fill="#fff"/>
    <rect x="66" y="11" width="42" height="17" rx="5" fill="#fff"/><rect x="75" y="18" width="24" height="3" rx="2" fill="#8b9"/>
    <rect x="12" y="32" width="42" height="17" rx="5" fill="#fff"/><rect x="21" y="39" width="24" height="3" rx="2" fill="#8b9"/>
    <rect x="66" y="32" width="42" height="17" rx="5" fill="#fff"/><rect x="75" y="39" width="24" height="3" rx="2" fill="#8b9"/>
    <rect x="12" y="53" width="42" height="17" rx="5" fill="#fff"/><rect x="21" y="60" width="24" height="3" rx="2" fill="#8b9"/>
    <rect x="66" y="53" width="42" height="17" rx="5" fill="#12743a"/><rect x="75" y="60" width="24" height="3" rx="2" fill="#fff"/>
    <path d="M53 19l3-1 12 43-3 1z" fill="#12743a"/>`,
  fields: {
    cardCount: { label: 'Cards to learn', hint: 'Up to 200. Fewer than you have are drawn at random.' },
    rows: { label: 'Questions at a time' },
    inOrder: { label: 'Ask the cards in my order' },
    direction: DIRECTION,
  },
  main: ['cardCount', 'direction', 'rows'],
  examples: [
    {
      title: 'Your own words',
      text: 'A plain HTML list is a deck, and each word is read aloud in its language.',
      markup: WEATHER,
    },
    {
      title: 'Times tables',
      text: 'With no list of yours, the same game drills multiplication.',
      markup: '<match-board theme="chalk"></match-board>',
    },
  ],
};
