// Where the beat is in doubt, the player's taps say where it is. The music plays on, and the game's clock skips ahead
// to meet it. So the rules and the record see ordinary taps on ordinary beats.
import { beatsAt, COUNT_IN_BEATS, pulseMs, type Beat } from './beat.js';
import type { BufferPlayer } from './buffer-player.js';

/** What this needs of a game. A move at a time that is still to come puts its clock forward. */
export interface Tapped {
  readonly elapsedMs: number;
  play(move: number, atMs: number): void;
}

/** Plays a tap. Returns the beat that the game skipped to, if it did. */
export type PlayTap = (move: number, atMs: number, game: Tapped) => number | undefined;

/** Between these beats a player comes in, and one tap is believed if it is so far off the game's beat. */
const ENTRY = { from: COUNT_IN_BEATS - 0.75, to: COUNT_IN_BEATS + 2, leastOff: 0.25 };
/** Two taps keep time if they are a beat apart, give or take this. Faster tapping never moves the beat. */
const STEADY = 0.2;

/** Beats to the nearest whole one. */
function offBeat(beats: number): number {
  return Math.abs(beats - Math.round(beats));
}

/** `beat` is the player's own, and is changed in place. With no doubt about it, there is nothing to follow. */
export function followTaps(player: BufferPlayer, beat: Beat, otherOffsetsMs: number[]): PlayTap | undefined {
  const stepMs = pulseMs(beat);
  const beatMs = 60_000 / beat.bpm;
  // Fast music is tapped on every other beat, and either will do.
  const offsets = [beat.offsetMs, ...otherOffsetsMs].flatMap((offsetMs) =>
    stepMs > beatMs ? [offsetMs, Math.round(offsetMs + beatMs)] : [offsetMs],
  );
  if (offsets.length < 2) return undefined;
  /** The tap before, in the game's beats. */
  let last = { at: -Infinity, offsetMs: beat.offsetMs };

  /** The offset that a tap keeps to: the one in hand, unless another is less than half as far. */
  function offsetKeptAt(at: number): number {
    const distance = (offsetMs: number): number =>
      offBeat(at - (offsetMs - beat.offsetMs) / stepMs) * (offsetMs === beat.offsetMs ? 1 : 2);
    return offsets.reduce((best, offsetMs) => (distance(offsetMs) < distance(best) ? offsetMs : best));
  }

  return (move, atMs, game) => {
    const at = beatsAt(atMs, stepMs);
    const offsetMs = offsetKeptAt(at);
    // A tap that comes before the last is in a new game.
    const gap = at < last.at ? Infinity : at - last.at;
    const comesIn = at > ENTRY.from && at < ENTRY.to && offBeat(at) > ENTRY.leastOff && gap > 1 - STEADY;
    const keepsTime = offsetMs === last.offsetMs && Math.abs(gap - 1) < STEADY;
    last = { at, offsetMs };
    // A player who hears nothing goes by the pulse.
    if (offsetMs === beat.offsetMs || !player.isHeard || !(comesIn || keepsTime)) return void game.play(move, atMs);

    const behind = (beat.offsetMs - offsetMs) / stepMs;
    const skipMs = Math.round((behind - Math.floor(behind)) * stepMs);
    last.at += skipMs / stepMs;
    const landing = Math.round(last.at);
    // The clock cannot go back, so a player who comes in just after the first beat would lose it to the skip.
    if (landing === COUNT_IN_BEATS + 1 && at - gap < COUNT_IN_BEATS - 0.5)
      game.play(move, atMs + skipMs - Math.round(stepMs));
    beat.offsetMs = offsetMs;
    player.clockSkips(skipMs);
    // From now, and not from the tap's own time, so that the clock skips by just this much.
    game.play(move, game.elapsedMs + skipMs);
    return landing;
  };
}
