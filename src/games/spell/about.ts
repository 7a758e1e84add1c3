import { DIRECTION, type Listing, type Profile } from '../about.js';
import { spellOptions, type SpellOptions } from './options.js';

const FRENCH = `<spell-pad face-lang="en" match-lang="fr">
  <dl>
    <dt>the pupil <dd>l’élève
    <dt>the window <dd>la fenêtre
    <dt>the lesson <dd>la leçon / le cours
    <dt>Christmas <dd>Noël
    <dt>to remember <dd>(se) souvenir
    <dt>the heart <dd>le cœur
  </dl>
</spell-pad>`;

const SPELLINGS = `<spell-pad face-lang="en" theme="chalk">
  <ul>
    <li>receive
    <li>necessary
    <li>rhythm
    <li>separate
    <li>island
  </ul>
</spell-pad>`;

export const profile: Profile = {
  name: 'Spell',
  rank: 24,
  options: spellOptions,
  cards: { deck: 'times', backs: 'typed', inGrid: false },
};

export const listing: Listing<SpellOptions> = {
  pitch: 'Type each word. A mistake is shown letter by letter, and the end gives a grade.',
  picture: `
    <rect width="120" height="80" fill="#ffe6d2"/>
    <rect x="22" y="9" width="76" height="30" rx="7" fill="#fff"/><rect x="43" y="22" width="34" height="4" rx="2" fill="#d9a380"/>
    <rect x="12" y="47" width="70" height="22" rx="6" fill="#fff" stroke="#b4470b" stroke-width="2"/>
    <g fill="#b4470b"><rect x="19" y="54" width="8" height="9" rx="3"/><rect x="30" y="52" width="4" height="11" rx="2"/>
    <rect x="37" y="54" width="8" height="9" rx="3"/><rect x="50" y="51" width="1.5" height="14"/><rect x="87" y="46" width="22" height="24" rx="6"/></g>
    <path d="M92 58l4 5 8-10" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>`,
  fields: {
    cardCount: { label: 'Cards to learn', hint: 'Up to 200. Fewer than you have are drawn at random.' },
    direction: DIRECTION,
    marking: {
      label: 'Marking',
      choices: {
        normal: 'Accents count, capitals do not',
        exact: 'Capitals and punctuation count too',
        lenient: 'Forgive accents and one slip',
      },
    },
    dictation: { label: 'Dictation', hint: 'The question is heard. With no voice, it is shown and then covered.' },
    inOrder: { label: 'Ask the cards in my order' },
  },
  main: ['cardCount', 'direction', 'marking', 'dictation'],
  examples: [
    {
      title: 'Vocabulary',
      text: 'A slash offers two answers, and what is in brackets may be left out. Buttons have the accents.',
      markup: FRENCH,
    },
    {
      title: 'A spelling list',
      text: 'With one side, each word is spoken. With no voice, it is shown and then covered.',
      markup: SPELLINGS,
    },
  ],
};
