import Papa from 'papaparse';

/** A code has a digit, or is in capitals. */
const HEADING =
  /^(?=\D*\p{Ll}\D*$).*([Cc](ode|oupon|[oó]digo|odice)|[Vv]oucher|[Gg]utschein|[Kk](ode?|upong?)\b)|^CODES?$/u;

/** One on each line, or all on one. Of a shop's export, it takes the column that is headed as codes. */
export function codesIn(text: string): string[] {
  const { data } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    skipEmptyLines: 'greedy',
    transform: (cell) => cell.trim(),
  });
  const [first = []] = data;
  const column = first.findIndex((cell) => HEADING.test(cell));
  if (column >= 0 && data.length > 1) return data.slice(1).flatMap((row) => row[column] || []);
  if (data.length === 1) return first.flatMap((cell) => cell.split(/\s+/)).filter(Boolean);
  if (data.some((row) => row.slice(1).some(Boolean)))
    throw new Error('This has more than one column. Paste only the codes, one on each line.');
  return data.map(([code]) => code);
}
