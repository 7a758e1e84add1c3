import { direction, text, whole, withPresets, type ValuesOf } from '../../kit/rules.js';

export const flashOptions = {
  /** How many new cards are shown on each of the player's own days. A card that is asked both ways counts twice. */
  newPerDay: withPresets(whole(20, 0, 1000), { easy: 10, hard: 40 }),
  /** `forward` asks each card's face, `backward` its partner, and `both` each way, with progress of its own. */
  direction,
};

export interface FlashOptions extends ValuesOf<typeof flashOptions> {}

export const flashSettings = {
  /** Any text that tells the players of one browser apart, so that each has their own progress. Under SCORM, it is the platform's pupil. */
  learner: text,
};

export interface FlashSettings extends ValuesOf<typeof flashSettings> {}
