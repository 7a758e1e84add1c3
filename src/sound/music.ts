import { readBounded } from '../core/bounded.js';
import { diskAdvice } from '../core/disk.js';
import { isPartFailure, part } from '../core/part.js';
import { BufferPlayer } from './buffer-player.js';
import type { Player } from './player.js';
import { StreamPlayer } from './stream-player.js';
import { followTaps, type PlayTap } from './tap-follower.js';
import type { Beat, Follower } from './beat.js';
import type { TuneName } from './tunes/names.js';
import { renderTune, type Tune } from './tunes/render.js';

export interface MusicRequest {
  /** A built-in tune's name, or a URL. */
  source: string;
  follow?: Follower;
  bpm?: number | null;
  /** Seconds to the first beat. */
  offset?: number | null;
}

export interface Music {
  player?: Player;
  beat?: Beat;
  /** Where the beat is in doubt, taps have to go through this. */
  playTap?: PlayTap;
  /** What went wrong, as a sentence. */
  problem?: string;
  /** The problem was a download, so trying again may help. */
  unreachable?: boolean;
}

const TUNES: Record<TuneName, () => Promise<{ default: Tune }>> = {
  carol: part(() => import('./tunes/carol.js')),
  chiptune: part(() => import('./tunes/chiptune.js')),
};
const loadBeatFinder = part(() => import('./find-beat.js'));

const METRONOME: Tune = { bpm: 120, stepsPerBeat: 1, sections: [{ kick: 'C2 C2 C2 C2', hat: 'C2 C2 C2 C2' }] };
const DOWNLOAD_LIMIT_MS = 15_000;
const MOST_TRACK_BYTES = 30 * 1024 * 1024;

/** The beat detector fails at other rates. */
export const SAMPLE_RATE = 44_100;

/** A track that came, and cannot be used. */
class BadTrack extends Error {}

export async function loadTrack(response: Response): Promise<AudioBuffer> {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const bytes = await readBounded(response.body, MOST_TRACK_BYTES);
  if (!bytes) throw new BadTrack('it is larger than the limit of 30 MB');
  // An offline context decodes without waking the audio device.
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.buffer).catch(() => {
    throw new BadTrack('this browser cannot decode it');
  });
}

function playTune(tune: Tune, { follow, bpm }: MusicRequest): Music {
  const beat = { bpm: bpm ?? tune.bpm, offsetMs: 0 };
  // With no Web Audio there is still a beat to show.
  const player = globalThis.AudioBuffer && new BufferPlayer(renderTune(tune, beat.bpm), beat, follow);
  return { player, beat: follow && beat };
}

async function followTrack(request: MusicRequest): Promise<Music> {
  const { source, follow, bpm, offset } = request;
  let track: AudioBuffer | undefined;
  try {
    track = await loadTrack(await fetch(source, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) }));
    const offsetMs = typeof offset === 'number' ? offset * 1000 : undefined;
    const { otherOffsetsMs, ...beat } =
      bpm && offsetMs !== undefined
        ? { bpm, offsetMs, otherOffsetsMs: [] }
        : await (await loadBeatFinder()).findBeat(track, bpm ?? undefined, offsetMs);
    const player = new BufferPlayer(track, beat, follow);
    const tapsMayMove = follow === 'taps' && offsetMs === undefined;
    return { player, beat, playTap: tapsMayMove ? followTaps(player, beat, otherOffsetsMs) : undefined };
  } catch (error) {
    const what = track ? 'No beat was found in' : 'Could not load';
    const cause = `${what} music="${source.slice(0, 200)}": ${(error as Error).message.replace(/\.$/, '')}.`;
    const problem = [cause, diskAdvice(source)].filter(Boolean).join(' ');
    const unreachable = track ? isPartFailure(error) : !(error instanceof BadTrack);
    if (follow === 'taps') return { ...(bpm ? playTune(METRONOME, request) : {}), problem, unreachable };
    // A track that cannot be fetched from another site can often still be streamed.
    return { player: track ? new BufferPlayer(track) : new StreamPlayer(source, () => {}), problem, unreachable };
  }
}

export async function openMusic(request: MusicRequest, complain: (message: string) => void): Promise<Music> {
  if (Object.hasOwn(TUNES, request.source))
    return playTune((await TUNES[request.source as TuneName]()).default, request);
  return request.follow ? followTrack(request) : { player: new StreamPlayer(request.source, complain) };
}
