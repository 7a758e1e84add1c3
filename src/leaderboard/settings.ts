import { flag, text, whole } from '../core/options.js';
import { kitSettings } from '../shell/element/kit-settings.js';

export const leaderboardSettings = {
  ...kitSettings,
  /** The id of a game in the same document or shadow root. */
  for: text,
  /** How many entries are shown. The player's own is shown as well, if it is further down. */
  limit: whole(10, 1, 1000),
  /** A server's address, so that all visitors share the board. Absent: the board lives in this browser. */
  src: text,
  /** The address of the page that a challenge leads to, for a game in a frame. Absent: the game's own page. */
  challengePage: text,
  /** No remove buttons, for a kiosk. */
  noRemove: flag,
};
