import Papa from 'papaparse';

const HEADING = /^((coupon|voucher|discount|promo|prize)[ _-]?)?codes?$|^(coupon|voucher)s?$/i;

/** One on each line, or all on one. Of a shop's export, it takes the column that is headed as codes. */
export function codesIn(text: string): string[] {
  const { data } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    skipEmptyLines: 'greedy',
    transform: (cell) => cell.trim(),
  });
  const [first = []] = data;
  const column = first.findIndex((cell) => HEADING.test(cell));
  if (column >= 0) return data.slice(1).flatMap((row) => row[column] || []);
  if (data.length === 1) return first.filter(Boolean);
  if (data.some((row) => row.slice(1).some(Boolean)))
    throw new Error('This has more than one column. Paste only the codes, one on each line.');
  return data.map(([code]) => code);
}
