// Finds the challenges in pasted text, as mail and chat programs leave them.
import { decodeChallenge, type Challenge } from '../../internal/results.js';
import type { Game } from '../../player/game.js';
import { gameCodeIn, readLink } from '../../player/link.js';

/** Plain-text mail breaks a link into lines, anywhere, and may quote them. */
const BREAK = String.raw`(?:[ \t]*\r?\n[> \t]*)`;
/** A mail filter that wraps a link in its own escapes the `=`. */
const MARK = [...'playtag', '(?:=|%(?:25)*3D)'].join(`${BREAK}?`);
const LETTER = String.raw`(?:(?!https?:|playtag=)[\w-])`;
const CODE = new RegExp(`${MARK}(${LETTER}*(?:${BREAK}${LETTER}+)*)`, 'gi');
const MOST_LINES = 200;
const LONGEST_WORD = 24;

/** Where a code may end: it ends in `e`, and the next line, or the first word of the next message, may seem to be more of it. */
function* possibleCodes(text: string): Generator<string> {
  let code = '';
  for (const line of text.split(/[\s>]+/).slice(0, MOST_LINES)) {
    code += line;
    const earliest = code.length - Math.min(line.length, LONGEST_WORD);
    for (let end = code.length; end > earliest; end--) if (code[end - 1] === 'e') yield code.slice(0, end);
  }
}

async function decodeLoosely(text: string): Promise<Challenge | undefined> {
  for (const code of possibleCodes(text)) {
    const challenge = await decodeChallenge(code).catch(() => undefined);
    if (challenge) return challenge;
  }
  return undefined;
}

export interface Found {
  challenges: Challenge[];
  /** The games that the links carry, as they were when they were shared. */
  games: Game[];
  /** The number of each line with a code that is cut off or changed. */
  brokenLines: number[];
}

export async function challengesIn(text: string): Promise<Found> {
  const challenges: Challenge[] = [];
  const brokenLines = new Set<number>();
  for (const { 1: code, index } of text.matchAll(CODE)) {
    const challenge = await decodeLoosely(code);
    if (challenge) challenges.push(challenge);
    else brokenLines.add(text.slice(0, index).split('\n').length);
  }
  const gameCodes = new Set(text.split('#').flatMap((piece) => gameCodeIn(piece) ?? []));
  const games = await Promise.all([...gameCodes].map((code) => readLink(code).catch(() => [])));
  return { challenges, games: games.flat(), brokenLines: [...brokenLines] };
}
