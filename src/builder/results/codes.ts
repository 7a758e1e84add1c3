// Finds the results in text, as mail and chat programs leave them: result codes, and the challenge links that came before them.
import { decodeChallenge, readResultCode, RESULT_END, RESULT_MARK, type Challenge } from '../../internal/results.js';
import type { Game } from '../../player/game.js';
import { GAME_MARK, readLink } from '../../player/link.js';
import { withoutFilters } from './filtered-links.js';

/** Something in the text that looks like a result, or like a game's link. */
export interface Find {
  /** The code with its mark, in one piece and with no filter round it. */
  code: string;
  line: number;
  /** The words before it on that line, which may say whose it is. */
  lead: string;
  result?: Challenge;
  /** A link carries its game as it was shared. */
  game?: Game;
  fault?: 'broken' | 'hidden';
}

type Reading = Omit<Find, 'line' | 'lead'>;

const CHALLENGE_MARK = 'playtag=';
/** Mimecast keeps a link on its own server, and shows only the site that it leads to. */
const HIDDEN = String.raw`\.mimecast(?:protect)?\.com/s/[\w-]+\?domain=`;
/** A link's `=` is lost if it ended a line: see `BREAK`. Its format's number and deflate's header still tell it. */
const LINK_MARKS = [CHALLENGE_MARK, GAME_MARK].map((mark) => `${mark}|${mark.slice(0, -1)}(?=\\deJ)`);
const MARKS = new RegExp([`${RESULT_MARK}(?=\\d)`, ...LINK_MARKS, HIDDEN].join('|'), 'gi');
/** Mail breaks a line anywhere, may end it with `=`, and may quote the next. Programs also put unseen characters into long words. */
const BREAK = /=?[ \t]{0,8}\r?\n[> \t]*/;
const UNSEEN = /[\0\u00ad\u200b-\u200f\u2060\ufeff]/g;
/** The last sections of a result code, which are all that shows of one that has lost its beginning. */
const TAIL = new RegExp(`Z8eJ(?:(?!${RESULT_MARK})[a-zA-Z\\d]){1,5000}?${RESULT_END}`, 'g');
/** One letter in 64 is an `e`, so this allows for a code of some 60,000. */
const MOST_ENDS = 1000;
const LONGEST_LEAD = 80;

/** A link's code ends in `e`, and the words that follow may seem to be more of it. */
async function readLinkCode(
  mark: string,
  rest: string,
  read: (code: string) => Promise<Partial<Reading>>,
): Promise<Reading> {
  // The source of a mail writes `=` as `=3D`.
  const [, letters] = /^(?:3D)?([\w-]*)/.exec(rest) as RegExpExecArray;
  const ends = [...letters.matchAll(/e/g)].map(({ index }) => index + 1);
  for (const end of ends.slice(0, MOST_ENDS).reverse()) {
    const reading = await read(letters.slice(0, end)).catch(() => undefined);
    if (reading) return { code: mark + letters.slice(0, end), ...reading };
  }
  return { code: mark + letters, fault: 'broken' };
}

/** It has a sure end, so it may be broken by spaces too, as when a quoted mail has been wrapped again. */
async function readCode(rest: string): Promise<Reading> {
  const letters = (/^[a-z\d\s>]*/i.exec(rest) as RegExpExecArray)[0].replace(/[\s>]/g, '');
  const code = RESULT_MARK + letters.slice(0, letters.indexOf(RESULT_END) + RESULT_END.length);
  const result = await readResultCode(code).catch(() => undefined);
  return result ? { code, result } : { code: RESULT_MARK + /^[a-z\d]*/i.exec(rest), fault: 'broken' };
}

function read(mark: string, rest: string): Promise<Reading> | Reading | undefined {
  const isMark = (known: string): boolean =>
    [mark, `${mark}=`].some((each) => each.toLowerCase() === known.toLowerCase());
  if (isMark(RESULT_MARK)) return readCode(rest);
  if (isMark(GAME_MARK)) return readLinkCode(GAME_MARK, rest, async (code) => ({ game: await readLink(code) }));
  if (isMark(CHALLENGE_MARK))
    return readLinkCode(CHALLENGE_MARK, rest, async (code) => ({ result: await decodeChallenge(code) }));
  const site = location.hostname.replace(/^www\./, '');
  return rest.startsWith(site) ? { code: mark + site, fault: 'hidden' } : undefined;
}

export function hasMark(text: string): boolean {
  return withoutFilters(text).search(MARKS) >= 0;
}

function headlessIn(lines: string[], codes: string[]): Find[] {
  let [line, lineStart] = [0, 0];
  const tails = new Map<string, Find>();
  for (const { 0: code, index } of lines.join('').matchAll(TAIL)) {
    while (lineStart + lines[line].length <= index) lineStart += lines[line++].length;
    if (!codes.some((whole) => whole.includes(code)))
      tails.set(code, { code, line: line + 1, lead: '', fault: 'broken' });
  }
  return [...tails.values()];
}

/** In the text's order. What is there twice is given once. */
export async function findsIn(text: string): Promise<Find[]> {
  const lines = text.replace(UNSEEN, '').split(BREAK);
  const joined = withoutFilters(lines.join(''));
  const marks = [...joined.matchAll(MARKS)];
  const finds = new Map<string, Find>();
  let [line, lineStart] = [0, 0];
  for (const [number, { 0: mark, index }] of marks.entries()) {
    while (lineStart + lines[line].length <= index) lineStart += lines[line++].length;
    const next = marks.at(number + 1);
    const rest = joined.slice(index + mark.length, next?.index);
    const reading = await read(mark, rest);
    // A link that is cut off inside its game has lost its result. If the result follows, the game does not matter.
    const isBeforeResult = next && /^[\w-]* *&(amp;)?$/.test(rest);
    if (!reading || finds.has(reading.code) || (reading.fault && isBeforeResult)) continue;
    const before = lines[line].slice(0, Math.min(index - lineStart, LONGEST_LEAD)).replace(/\S*$/, '');
    const lead = before.search(MARKS) < 0 ? before.replace(/^[\s>(]+|[\s):]+$/g, '') : '';
    finds.set(reading.code, { ...reading, line: line + 1, lead });
  }
  return [...finds.values(), ...headlessIn(lines, [...finds.keys()])].sort((one, other) => one.line - other.line);
}
