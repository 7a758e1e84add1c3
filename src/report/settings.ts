import { decimal, flag, text, type Option } from '../core/options.js';
import { isObject } from '../core/values.js';
import { resolved } from '../decks/model/clean.js';
import { kitSettings } from '../shell/element/kit-settings.js';

const origin: Option<string | null> = {
  kind: 'text',
  fallback: null,
  allowed: 'an origin such as https://example.org, or *',
  read(given) {
    const address = String(given).trim();
    if (address === '*') return address;
    return /^https?:\/\//i.test(address) && resolved(address, address) ? new URL(address).origin : undefined;
  },
};

const actor: Option<object | null> = {
  kind: 'data',
  fallback: null,
  allowed: 'an xAPI agent',
  read: (given) => (isObject(given) ? given : undefined),
};

const activity: Option<string | object | null> = {
  ...actor,
  allowed: 'an xAPI activity, or its id',
  read: (given) => (typeof given === 'string' ? given : actor.read(given)),
};

/** Present and empty is on, as for a flag. */
const handIn: Option<string | null> = {
  kind: 'text',
  fallback: null,
  allowed: 'empty, or the address of a published game',
  read(given) {
    const text = String(given).trim();
    if (/^(hand-in|true|false|)$/i.test(text)) return flag.read(given) ? '' : null;
    return /\/g\/[^/]+\/?$/.test(text) ? text : undefined;
  },
};

export const reportSettings = {
  ...kitSettings,
  /** The id of a game in the same document or shadow root. */
  for: text,
  /**
   * Reports to the SCORM 1.2 platform that launched the page: best grade, status, time and each card's answer. An unfinished game resumes from
   * the platform. Under a platform the game gets `no-storage`, since pupils may share a browser; flash cards get a `learner` instead.
   */
  scorm: flag,
  /**
   * Puts a name field and Hand in on the game's end screen. Empty: that gives a short result code to send to the teacher. With a published
   * game's address, it sends the result there, and tries until that works. A result waits in the browser until it is handed in.
   */
  handIn,
  /** The player's name, where the page knows it. With a published game's address in `hand-in`, each finished game is then sent with no press. */
  pupil: text,
  /** A grade from this up passes, and the end screen says whether it was reached. Absent: a platform's `mastery_score`, if it gives one. */
  passGrade: decimal(null, 0, 100),
  /** Sends each of the game's events to the parent window, if that has this origin, as `{ source: 'playtag', type, detail }`. */
  postTo: origin,
  /** Shows a button that saves this visit's moves as CSV. */
  download: flag,
  /** Who is playing, for `game-statement`: an xAPI agent. Absent: an anonymous one. */
  actor,
  /** What is played, for `game-statement`: an xAPI activity, or its id. Absent: the game on this page. */
  activity,
};
