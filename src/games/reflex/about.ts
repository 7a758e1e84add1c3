import type { Listing, Profile } from '../about.js';
import { options, type ReflexOptions } from './options.js';

export const profile: Profile = { name: 'Reflex', rank: 50, options };

export const listing: Listing<ReflexOptions> = {
  pitch: 'Press at exactly the right moment.',
  picture: `
    <rect width="120" height="80" fill="#ffe0e0"/>
    <rect x="53" y="6" width="14" height="6" rx="2" fill="#1a1c28"/>
    <circle cx="60" cy="44" r="29" fill="#f5333f"/>
    <circle cx="60" cy="44" r="22" fill="#fff"/>
    <path d="M60 44V22a22 22 0 0119 33z" fill="#ffc9cc"/>
    <path d="M58 47l3-5 16 11-1 2z" fill="#1a1c28"/>
    <circle cx="60" cy="44" r="4" fill="#1a1c28"/>`,
  fields: {
    mode: {
      label: 'The task',
      choices: { '': 'Hold for the right time', react: 'React to a signal', beat: 'Tap along with music' },
    },
    rounds: { label: 'Rounds' },
    tolerance: { label: 'Seconds off that still count as a hit' },
    minGoal: { label: 'Shortest goal in seconds' },
    maxGoal: { label: 'Longest goal in seconds' },
    hideClock: { label: 'Hide the clock after a second' },
  },
  main: ['mode', 'rounds', 'difficulty'],
  examples: [
    {
      title: 'Reaction time',
      text: 'Wait for the signal, then press.',
      markup: '<reflex-pad mode="react" rounds="3" theme="contrast"></reflex-pad>',
    },
    {
      title: 'On the beat',
      text: 'Tap along with the built-in tune, or with any track.',
      markup: '<reflex-pad mode="beat" theme="retro"></reflex-pad>',
    },
  ],
};
