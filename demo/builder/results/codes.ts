// Finds the challenges in pasted text, as mail and chat programs leave them.
import { decodeChallenge, type Challenge } from '../../../src/leaderboard/challenge.js';

/** Plain-text mail breaks a link into lines, anywhere, and may quote them. */
const BREAK = String.raw`(?:[ \t]*\r?\n[> \t]*)`;
/** A mail filter that wraps a link in its own escapes the `=`. */
const MARK = [...'playtag', '(?:=|%(?:25)*3D)'].join(`${BREAK}?`);
const CODE = new RegExp(String.raw`${MARK}([\w-]*(?:${BREAK}(?!https?:|playtag)[\w-]+)*)`, 'gi');
const MOST_LINES = 200;

/** The lines after a code may be more of it, or the message going on. Only the right ones decode. */
async function decodeLines(text: string): Promise<Challenge | undefined> {
  let code = '';
  for (const line of text.split(/[\s>]+/).slice(0, MOST_LINES)) {
    code += line;
    const challenge = await decodeChallenge(code).catch(() => undefined);
    if (challenge) return challenge;
  }
  return undefined;
}

export interface Found {
  challenges: Challenge[];
  /** The number of each line with a code that is cut off or changed. */
  brokenLines: number[];
}

export async function challengesIn(text: string): Promise<Found> {
  const found: Found = { challenges: [], brokenLines: [] };
  for (const { 1: code, index } of text.matchAll(CODE)) {
    const challenge = await decodeLines(code);
    if (challenge) found.challenges.push(challenge);
    else found.brokenLines.push(text.slice(0, index).split('\n').length);
  }
  return found;
}
