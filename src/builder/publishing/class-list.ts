import { LONGEST_NAME, tidyName } from '../../internal/results.js';
import { pupilKey } from '../../publishing/names.js';
import { MOST_PUPILS } from '../../publishing/protocol.js';

const NUMBER_OR_BULLET = /^\s*(\d+[.)]?\s+|\d+[.)]|[-•*]\s+)/;
const HEADING =
  /^((first|last|full|given|family|pupil|student) ?|(sur|fore)?names? ?|pupils|students|class list|[,#] ?)+:?$/i;

/** One name on each line, whose cells are joined. A single line may divide its names with commas. Throws for a list that would mislead. */
export function classListIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  const given = lines.length === 1 ? lines[0].split(/[,;，、]/) : lines;
  const names = given.map((line) => tidyName(line.replace(NUMBER_OR_BULLET, '')).replace(/[,;]$/, '')).filter(Boolean);
  if (HEADING.test(names[0] ?? '')) names.shift();
  if (names.length > MOST_PUPILS)
    throw new Error(`A class list has at most ${MOST_PUPILS.toLocaleString('en')} names.`);
  // The list is shown to whoever has the link.
  const address = names.find((name) => /\S@\S/.test(name));
  if (address) throw new Error(`“${address}” has a mail address in it. Paste only the names.`);
  const long = names.find((name) => [...name].length > LONGEST_NAME);
  if (long) throw new Error(`“${long}” is longer than ${LONGEST_NAME} characters. Put each name on a line of its own.`);
  const keys = names.map(pupilKey);
  const twice = names.find((_, place) => keys.indexOf(keys[place]) !== place);
  if (twice) throw new Error(`“${twice}” is there twice. Add an initial to tell the two apart.`);
  return names;
}
