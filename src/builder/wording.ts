// Settings in an author's words: those that games share. Each game words its own.
import type { Wording } from '../internal/games.js';
import { choiceOf } from '../player/activities/offer.js';
import type { Game } from '../player/game.js';
import { PROFILES, settingNames, type Tag } from '../player/kinds.js';
import { listingOf } from './kinds.js';
import type { StepName } from './route.js';

export interface PlacedWording extends Wording {
  /** Where it is set, if not with the game's rules. */
  step?: StepName;
}

const SHARED: Record<string, PlacedWording> = {
  columns: { label: 'Cards in a row', placeholder: 'As many as fit' },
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

export function wordingOf(tag: Tag, name: string): PlacedWording {
  return listingOf(tag).fields[name] ?? SHARED[name];
}

/** The settings that are folded away under the main ones, in their order. */
export function moreSettings(tag: Tag): string[] {
  const { fields, main } = listingOf(tag);
  const all = new Set(['difficulty', ...Object.keys(fields), ...settingNames({ tag })]);
  return [...all].filter((name) => !main.includes(name) && !wordingOf(tag, name).step);
}

/** For a way of sharing that offers no choice of activities. */
export function mainOnlyNote(game: Game): string {
  return choiceOf(game).length ? `It holds only ${PROFILES[game.tag].name}, and not the other activities.` : '';
}
