import { DIRECTION, type Listing, type Profile } from '../about.js';
import { flashOptions, type FlashOptions } from './options.js';

const CAPITALS = `<flash-deck>
  <dl>
    <dt>Peru <dd>Lima
    <dt>Kenya <dd>Nairobi
    <dt>Norway <dd>Oslo
    <dt>Vietnam <dd>Hanoi
    <dt>Canada <dd>Ottawa
    <dt>Australia <dd>Canberra
  </dl>
</flash-deck>`;

export const profile: Profile = {
  name: 'Flash cards',
  rank: 26,
  options: flashOptions,
  cards: { deck: 'times', backs: 'answer', inGrid: false },
};

export const listing: Listing<FlashOptions> = {
  pitch: 'Revise over days. Each card returns just before it would be forgotten.',
  picture: `
    <rect width="120" height="80" fill="#d9edfb"/>
    <rect x="29" y="9" width="66" height="42" rx="7" fill="#9cc8ea" transform="rotate(6 62 30)"/>
    <rect x="26" y="10" width="66" height="42" rx="7" fill="#fff"/><rect x="43" y="29" width="32" height="4" rx="2" fill="#0f609b"/>
    <g fill="#fff"><rect x="14" y="60" width="20" height="12" rx="4"/><rect x="38" y="60" width="20" height="12" rx="4"/>
    <rect x="86" y="60" width="20" height="12" rx="4"/></g><rect x="62" y="60" width="20" height="12" rx="4" fill="#0f609b"/>`,
  fields: {
    newPerDay: { label: 'New cards each day' },
    direction: DIRECTION,
  },
  main: ['newPerDay', 'direction'],
  examples: [
    {
      title: 'Your own cards',
      text: 'Rate them, and come back tomorrow: this browser remembers which are due.',
      markup: CAPITALS,
    },
    {
      title: 'A few each day',
      text: 'The times tables, five new ones a day.',
      markup: '<flash-deck new-per-day="5" theme="neon"></flash-deck>',
    },
  ],
};
