// What the site says of the elements that stand beside a game, as a game's about.ts does of it.
// `playground` is the game that it starts with there, and its own attributes.

const WORDS = `<match-board id="words">
  <dl>
    <dt>sun <dd>el sol
    <dt>moon <dd>la luna
    <dt>rain <dd>la lluvia
  </dl>
</match-board>`;

export const COMPANIONS = {
  'game-leaderboard': {
    name: 'Leaderboard',
    rank: 1000,
    pitch: 'Rank a game’s scores, and dare a friend with a link.',
    picture: `
      <rect width="120" height="80" fill="#dcefff"/>
      <rect x="20" y="44" width="25" height="26" rx="4" fill="#35a7f2"/>
      <rect x="47.5" y="33" width="25" height="37" rx="4" fill="#4f46d6"/>
      <rect x="75" y="52" width="25" height="18" rx="4" fill="#8fcbf7"/>
      <path d="M60 9l3.2 6.6 7.2 1-5.2 5 1.2 7.2-6.4-3.4-6.4 3.4 1.2-7.2-5.2-5 7.2-1z" fill="#f5a800"/>`,
    playground: { game: ['clicky-deck', { id: 'game', 'card-count': '6' }], attributes: { for: 'game' } },
    examples: [
      {
        title: 'In this browser',
        text: 'It needs no server. Finish a game, then save the score or challenge a friend.',
        markup: '<memory-grid id="pairs" pairs="4"></memory-grid>\n<game-leaderboard for="pairs"></game-leaderboard>',
      },
      {
        title: 'At a kiosk',
        text: 'The best five, which nobody can remove. It takes its game’s theme.',
        markup:
          '<reflex-pad id="kiosk" mode="react" theme="retro"></reflex-pad>\n<game-leaderboard for="kiosk" limit="5" no-remove></game-leaderboard>',
      },
    ],
  },
  'game-report': {
    name: 'Report',
    rank: 1010,
    pitch: 'Hand in a grade: as a code, to a learning platform, or as CSV.',
    picture: `
      <rect width="120" height="80" fill="#ffe6f3"/>
      <rect x="36" y="10" width="46" height="60" rx="5" fill="#fff"/>
      <path d="M45 23h28M45 33h28M45 43h18M45 53h12" stroke="#e3a9c8" stroke-width="3" stroke-linecap="round"/>
      <circle cx="80" cy="56" r="14" fill="#17b35b"/>
      <path d="M73 56l5 5 9-10" fill="none" stroke="#fff" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>`,
    playground: {
      game: ['match-board', { id: 'game', 'card-count': '4' }],
      attributes: { for: 'game', 'hand-in': '', download: '' },
    },
    examples: [
      {
        title: 'Homework',
        text: 'The end screen asks for a name, and gives a short code to send to the teacher.',
        markup: `${WORDS}\n<game-report for="words" hand-in pass-grade="80"></game-report>`,
      },
      {
        title: 'Every move, as CSV',
        text: 'For a study, or a closer look at one pupil’s game.',
        markup:
          '<simon-board id="study" difficulty="easy"></simon-board>\n<game-report for="study" download></game-report>',
      },
    ],
  },
};
