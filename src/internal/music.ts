// Tunes, tracks and their beat.
import { part } from '../core/part.js';

export type { Beat } from '../sound/beat.js';
export { TUNE_NAMES } from '../sound/tunes/names.js';

export const loadMusic = part(() => import('../sound/music.js'));
export const loadBeatFinder = part(() => import('../sound/find-beat.js'));
