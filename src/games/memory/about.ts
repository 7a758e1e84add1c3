import type { Listing, Profile } from '../about.js';
import { memoryOptions, settings, type MemoryOptions, type MemorySettings } from './options.js';

const VOCABULARY = `<memory-grid>
  <dl>
    <dt>butterfly <dd lang="es">mariposa
    <dt>moon <dd lang="es">luna
    <dt>bread <dd lang="es">pan
    <dt>rainbow <dd lang="es">arcoíris
  </dl>
</memory-grid>`;

const BRAND = `<div style="--game-accent: #9a3f12; --game-font: Georgia, serif; --game-card-back: url(assets/cup.svg)">
  <memory-grid deck="food" pairs="6" theme="light"></memory-grid>
</div>`;

export const profile: Profile = {
  name: 'Pairs',
  rank: 10,
  options: { ...memoryOptions, ...settings },
  cards: { deck: 'animals', backs: 'partner', inGrid: true, faceDown: true, phoneBoard: ['pairs', [8, 6, 4, 3]] },
};

export const listing: Listing<MemoryOptions & MemorySettings> = {
  pitch: 'Turn two cards at a time, and find every pair.',
  picture: `
    <rect width="120" height="80" fill="#e3e0fb"/>
    <rect x="17" y="12" width="26" height="26" rx="5" fill="#4f46d6"/><circle cx="30" cy="25" r="3" fill="#fff6"/>
    <rect x="47" y="12" width="26" height="26" rx="5" fill="#fff"/><circle cx="60" cy="25" r="7" fill="#f5333f"/>
    <rect x="77" y="12" width="26" height="26" rx="5" fill="#4f46d6"/><circle cx="90" cy="25" r="3" fill="#fff6"/>
    <rect x="17" y="42" width="26" height="26" rx="5" fill="#fff"/><circle cx="30" cy="55" r="7" fill="#f5333f"/>
    <rect x="47" y="42" width="26" height="26" rx="5" fill="#4f46d6"/><circle cx="60" cy="55" r="3" fill="#fff6"/>
    <rect x="77" y="42" width="26" height="26" rx="5" fill="#4f46d6"/><circle cx="90" cy="55" r="3" fill="#fff6"/>`,
  fields: {
    pairs: {
      label: 'Pairs on the board',
      hint: 'Each game draws its own from your cards. Several, as in 4,6,8, are played as levels.',
    },
    timeLimit: { label: 'Time limit in seconds', placeholder: 'No limit' },
    players: { label: 'Players or teams', hint: 'Up to 4, or their names: Foxes, Owls' },
    opponent: {
      label: 'Play against the computer',
      choices: { '': 'No', easy: 'A forgetful one', normal: 'A fair one', hard: 'A sharp one' },
    },
    preview: { label: 'Seconds to look at all cards first' },
    reveal: { label: 'Seconds that a wrong pair stays up' },
    numbered: { label: 'Number the backs, to call out in class' },
  },
  main: ['pairs', 'timeLimit', 'players', 'opponent'],
  gradeHint: 'In Pairs, everyone who finds all pairs gets 100. Match grades what they know.',
  examples: [
    {
      title: 'Vocabulary',
      text: 'A plain HTML list is a deck. So is a spreadsheet.',
      markup: VOCABULARY,
    },
    {
      title: 'Your brand',
      text: 'A colour, a font and a picture: three tokens.',
      markup: BRAND,
    },
    {
      title: 'Christmas',
      text: 'Sixty seconds, a carol and sleigh bells.',
      markup: '<memory-grid deck="xmas" theme="xmas" music="carol" time-limit="60"></memory-grid>',
    },
    {
      title: 'Arcade',
      text: 'Straight out of a 16-bit quest.',
      markup: '<memory-grid deck="heroes" theme="retro" pairs="6"></memory-grid>',
    },
    {
      title: 'Two players',
      text: 'Take turns on one screen.',
      markup: '<memory-grid players="Foxes,Owls" pairs="10" style="--game-accent: teal"></memory-grid>',
    },
    {
      title: 'Against the computer',
      text: 'It remembers only the cards that it has seen.',
      markup: '<memory-grid opponent="normal" deck="food" theme="dark"></memory-grid>',
    },
  ],
};
