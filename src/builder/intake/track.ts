import { loadBeatFinder } from '../../internal/music.js';
import { withSettings, type DetectedBeat, type Track, type Values } from '../../player/game.js';
import type { Editor } from '../editor.js';
import { minutesOf } from '../words.js';
import { openSound } from './media.js';

export const MUSIC = 'music';

/** A first beat that is in doubt is left open, because players' taps cannot move one that is given. */
export function beatValues(beat: DetectedBeat | undefined): Values {
  return { bpm: beat ? String(beat.bpm) : '', beatOffset: beat && !beat.inDoubt ? String(beat.offsetMs / 1000) : '' };
}

async function beatIn(decoded: AudioBuffer): Promise<DetectedBeat | undefined> {
  const found = await (await loadBeatFinder()).findBeat(decoded).catch(() => undefined);
  if (!found) return undefined;
  const { otherOffsetsMs, ...beat } = found;
  return otherOffsetsMs.length ? { ...beat, inDoubt: true } : beat;
}

/** The track and its beat change together, and only for a file that plays. */
export function setTrack(editor: Editor, file: File): Promise<void> {
  return editor.reports.attempt(MUSIC, 'Listening for the beat…', async () => {
    const { url, decoded } = await openSound(file, file.name);
    const detected = await beatIn(decoded);
    const old = editor.game.track;
    editor.change({ track: { name: file.name, url, detected }, ...withSettings(editor.game, beatValues(detected)) });
    // Not every file shows that it is cut off, but its author knows how long it should be.
    const length = minutesOf(Math.round(decoded.duration));
    return old && { news: [`${file.name}, which lasts ${length}, has replaced ${old.name}. Undo brings that back.`] };
  });
}

const detections = new WeakMap<Track, Promise<DetectedBeat | undefined>>();

/** An older builder did not keep what it detected, so its tracks are listened to again. */
export function detectedBeat(track: Track): Promise<DetectedBeat | undefined> {
  const listen = async (): Promise<DetectedBeat | undefined> =>
    track.detected ?? beatIn((await openSound(await (await fetch(track.url)).blob(), track.name)).decoded);
  const detection = detections.get(track) ?? listen().catch(() => undefined);
  detections.set(track, detection);
  return detection;
}
