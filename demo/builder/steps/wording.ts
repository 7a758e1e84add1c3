// The games' settings in an author's words. What each allows comes from the game itself.
import type { SettingName, Tag } from '../../game/game.js';
import type { StepName } from '../route.js';

export interface Wording {
  label: string;
  hint?: string;
  /** What each keyword is called. `''` is the setting left alone. */
  choices?: Record<string, string>;
  /** For an empty field, where the default is no number. */
  placeholder?: string;
  /** Where it is set, if not with the game's rules. */
  step?: StepName;
}

export const PITCHES: Record<Tag, string> = {
  'memory-grid': 'Turn two cards at a time, and find every pair.',
  'match-board': 'Learn a list. What you miss comes back, and the end gives a grade.',
  'clicky-deck': 'Press every card once, and only once, while they shuffle.',
  'simon-board': 'Watch and listen, then repeat the pattern.',
  'reflex-pad': 'Press at exactly the right moment.',
};

/** The few that most authors want. The others are folded away. */
export const MAIN_SETTINGS: Record<Tag, SettingName[]> = {
  'memory-grid': ['pairs', 'timeLimit', 'players', 'opponent'],
  'match-board': ['cardCount', 'rows'],
  'clicky-deck': ['cardCount', 'difficulty'],
  'simon-board': ['difficulty', 'levels'],
  'reflex-pad': ['mode', 'rounds', 'difficulty'],
};

const LEVELS = 'Several, as in 4,6,8, are played as levels.';

const WORDINGS: Record<SettingName, Wording> = {
  pairs: { label: 'Pairs on the board', hint: `Each game draws its own from your cards. ${LEVELS}` },
  timeLimit: { label: 'Time limit in seconds', placeholder: 'No limit' },
  players: { label: 'Players or teams', hint: 'Up to 4, or their names: Foxes, Owls' },
  opponent: {
    label: 'Play against the computer',
    choices: { '': 'No', easy: 'A forgetful one', normal: 'A fair one', hard: 'A sharp one' },
  },
  preview: { label: 'Seconds to look at all cards first' },
  reveal: { label: 'Seconds that a wrong pair stays up' },
  numbered: { label: 'Number the backs, to call out in class' },
  columns: { label: 'Cards in a row', placeholder: 'As many as fit' },
  cardCount: { label: 'Cards on the board', hint: LEVELS },
  rows: { label: 'Questions at a time' },
  inOrder: { label: 'Ask the cards in my order' },
  pads: { label: 'Pads' },
  levels: { label: 'Levels to win' },
  lives: { label: 'Lives on each level' },
  mode: { label: 'The task', choices: { '': 'Repeat the pattern', reverse: 'Repeat it backwards' } },
  pace: { label: 'Seconds between the pads', placeholder: 'As the difficulty has it' },
  remindAfter: { label: 'Seconds before a reminder', hint: '0 is never.' },
  noRestart: { label: 'Wait after a loss, and do not start again' },
  rounds: { label: 'Rounds' },
  tolerance: { label: 'Seconds off that still count as a hit' },
  minGoal: { label: 'Shortest goal in seconds' },
  maxGoal: { label: 'Longest goal in seconds' },
  hideClock: { label: 'Hide the clock after a second' },
  difficulty: { label: 'Difficulty', choices: { easy: 'Easy', '': 'Normal', hard: 'Hard' } },
  seed: { label: 'The same game for everyone', hint: 'Type any word. “daily” gives a new game each day.' },
  muted: { label: 'Start with the sound off' },
  saveProgress: { label: 'Let players leave and carry on later' },
  noStorage: { label: 'Store nothing on the player’s device' },
  noHelp: { label: 'Hide how to play' },
  fullscreen: { label: 'Add a full-screen button' },
  name: { label: 'Field name in a web form', hint: 'For a snippet inside your own form.' },
  required: { label: 'Hold that form back until a win' },
  deck: {
    label: 'Until you add cards, play with',
    step: 'cards',
    choices: {
      animals: 'Animals',
      food: 'Food',
      heroes: 'Heroes',
      xmas: 'Christmas',
      gems: 'Gems',
      times: 'Times tables',
    },
  },
  speak: {
    label: 'Read the words aloud in their languages',
    hint: 'It uses the voices on the player’s device.',
    step: 'cards',
  },
  faceLang: { label: 'Fronts are in', step: 'cards' },
  matchLang: { label: 'Backs are in', step: 'cards' },
  theme: { label: 'Theme', step: 'looks' },
  music: { label: 'Tune', step: 'looks', choices: { '': 'None', carol: 'A carol', chiptune: 'Arcade' } },
  bpm: { label: 'Beats a minute', step: 'looks' },
  beatOffset: { label: 'Seconds to the first beat', step: 'looks' },
};

const EXCEPTIONS: Partial<Record<Tag, Partial<Record<SettingName, Wording>>>> = {
  'match-board': {
    cardCount: { label: 'Cards to learn', hint: 'Up to 200. Fewer than you have are drawn at random.' },
  },
  'reflex-pad': {
    mode: {
      label: 'The task',
      choices: { '': 'Hold for the right time', react: 'React to a signal', beat: 'Tap along with music' },
    },
  },
};

export function wordingOf(tag: Tag, name: SettingName): Wording {
  return EXCEPTIONS[tag]?.[name] ?? WORDINGS[name];
}
