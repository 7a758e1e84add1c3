import { decimal, difficulty, flag, text, type ValuesOf } from '../../core/options.js';
import { tempo } from '../../sound/beat.js';
import { kitSettings } from '../element/kit-settings.js';

/** The attributes of every game. The comments are the reference's text. */
export const gameSettings = {
  ...kitSettings,
  /**
   * The same seed, rules and deck give the same game. `daily` stands for the player's local date.
   * Absent: a fresh seed for each game.
   */
  seed: text,
  /** A preset: explicit attributes win over it. */
  difficulty,
  /** Starts silent. Otherwise the mute button's last choice holds. The property says whether the game is silent now. */
  muted: flag,
  /** `carol`, `chiptune` or a URL, looped while the game is played. */
  music: text,
  /** The music's tempo. Detected when it is needed and not given. */
  bpm: tempo,
  /** Seconds to the music's first beat. Detected when it is needed and not given. */
  beatOffset: decimal(null, 0, 3600),
  /** A game in progress survives a reload, and comes back paused. A finished one comes back on its end screen, until the next starts. */
  saveProgress: flag,
  /** Reads and writes no storage. */
  noStorage: flag,
  /** Hides the how-to-play text. */
  noHelp: flag,
  /** Adds a full-screen button, where the browser allows it. */
  fullscreen: flag,
  /** In a form, submits the last finished game under this name, as JSON. */
  name: text,
  /** In a form, submits the last game won, and holds the form back until there is one. */
  required: flag,
};

export interface GameSettings extends ValuesOf<typeof gameSettings> {}
