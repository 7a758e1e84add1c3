// What each game says of itself, in its about.ts, to the builder, the page that plays it, and the site. No element carries it.
import type { DeckName } from '../decks/model/deck-names.js';
import type { Option } from '../core/options.js';

/** What it takes to play the game from an author's data. */
export interface Profile {
  name: string;
  /** Its place among the builder's games, lowest first. */
  rank: number;
  /** Its rules' options and its own settings. Of an author's data, only these and what all games share reach the element. */
  options: Record<string, Option>;
  /** What a player can switch to, as in the game's definition. */
  variants?: Record<string, Record<string, unknown>>;
  /** Absent for a game without cards. */
  cards?: {
    /** The default. */
    deck: DeckName;
    /** What a card's back is to it: the partner to find, the answer to give, one to type that a spelling list does without, or nothing. */
    backs: 'partner' | 'answer' | 'typed' | 'unused';
    /** Its cards lie in the kit's grid, so `columns` has an effect. */
    inGrid: boolean;
    faceDown?: boolean;
    /** The option for the board's size, and what fits a phone when the longest face has up to 8, 30, 80 and more letters. */
    phoneBoard?: [option: string, sizes: [number, number, number, number]];
  };
}

/** A setting in an author's words. What it allows comes from its option. */
export interface Wording {
  label: string;
  hint?: string;
  /** What each keyword is called. `''` is the setting left alone. */
  choices?: Record<string, string>;
  /** For an empty field, where the default is no number. */
  placeholder?: string;
}

export const DIRECTION: Wording = {
  label: 'Which way round',
  choices: { forward: 'Ask the front', backward: 'Ask the back', both: 'Both ways' },
};

/** A live game on the game's page of the site. */
export interface Example {
  title: string;
  text: string;
  markup: string;
}

/** How the game is offered to people. */
export interface Listing<Options = Record<string, unknown>> {
  pitch: string;
  /** SVG shapes in a box of 120 by 80. */
  picture: string;
  /** In the order that the builder shows them. It has its own words for what all games share. */
  fields: Record<Exclude<keyof Options, 'difficulty' | 'bpm' | 'faceLang' | 'matchLang'>, Wording>;
  /** The few settings that most authors want. The others are folded away. */
  main: (Extract<keyof Options, string> | 'difficulty')[];
  /** What a teacher should know of its grade. */
  gradeHint?: string;
  examples: Example[];
}
