// A wrong answer beside the right one, letter by letter. It loads on demand.
import { diffArrays } from 'diff';

/** What was typed, and what should have been, at one place. Either may be empty. */
export type Column = [typed: string, right: string, differs?: boolean];

function lettersOf(text: string): string[] {
  return text.normalize().match(/\P{M}\p{M}*/gu) ?? [];
}

function columnsOf(typed: string, right: string, exact: boolean): Column[] {
  const fold = (letter: string): string => (exact ? letter : letter.toLowerCase()).normalize('NFKC').replace('’', "'");
  const [given, wanted] = [typed, right].map(lettersOf);
  const columns: Column[] = [];
  for (const { added, removed, count } of diffArrays(given.map(fold), wanted.map(fold))) {
    const column: Column = [
      added ? '' : given.splice(0, count).join(''),
      removed ? '' : wanted.splice(0, count).join(''),
      added || removed,
    ];
    const last = columns.at(-1);
    if (last?.[2] && column[2]) columns.splice(-1, 1, [last[0] + column[0], last[1] + column[1], true]);
    else columns.push(column);
  }
  return columns;
}

/** Beside the form that the player came closest to. */
export function difference(typed: string, forms: string[], exact: boolean): Column[] {
  const distance = (columns: Column[]): number =>
    columns.reduce(
      (total, [given, wanted, differs]) => total + (differs ? given.length + wanted.length : -wanted.length),
      0,
    );
  return forms.map((form) => columnsOf(typed, form, exact)).sort((one, other) => distance(one) - distance(other))[0];
}
