import type { Listing, Profile } from '../about.js';
import { options, settings, variants, type SimonOptions, type SimonSettings } from './options.js';

export const profile: Profile = { name: 'Simon', rank: 40, options: { ...options, ...settings }, variants };

export const listing: Listing<SimonOptions & SimonSettings> = {
  pitch: 'Watch and listen, then repeat the pattern.',
  picture: `
    <rect width="120" height="80" fill="#fff1c9"/>
    <path d="M58 38H27A33 33 0 0158 7z" fill="#17b35b"/>
    <path d="M62 38V7a33 33 0 0131 31z" fill="#f5333f"/>
    <path d="M58 42v31a33 33 0 01-31-31z" fill="#f5a800"/>
    <path d="M62 42h31a33 33 0 01-31 31z" fill="#35a7f2"/>
    <circle cx="60" cy="40" r="13" fill="#1a1c28"/>`,
  fields: {
    pads: { label: 'Pads' },
    levels: { label: 'Levels to win' },
    lives: { label: 'Lives on each level' },
    mode: { label: 'The task', choices: { '': 'Repeat the pattern', reverse: 'Repeat it backwards' } },
    pace: { label: 'Seconds between the pads', placeholder: 'As the difficulty has it' },
    remindAfter: { label: 'Seconds before a reminder', hint: '0 is never.' },
    noRestart: { label: 'Wait after a loss, and do not start again' },
  },
  main: ['difficulty', 'levels'],
  examples: [
    {
      title: 'Backwards',
      text: 'Repeat the pattern from its end.',
      markup: '<simon-board mode="reverse" difficulty="easy" theme="neon"></simon-board>',
    },
    {
      title: 'Right to left',
      text: 'It speaks the language of the page around it.',
      markup: '<simon-board lang="ar" dir="rtl" pads="4"></simon-board>',
    },
  ],
};
