// Times, in the game's language.

const MINUTE_MS = 60_000;
/** Each unit's minutes, and how many of it are written before the next takes over. */
const UNITS: [unit: string, minutes: number, most: number][] = [
  ['minute', 1, 60],
  ['hour', 60, 24],
  ['day', 1440, 100],
  ['month', 43_830, 24],
  ['year', 525_960, Infinity],
];

/** As in "10 min" or "3 days". */
export function lengthOf(waitMs: number, lang: string): string {
  const minutes = waitMs / MINUTE_MS;
  const [unit, length] = UNITS.find(([, each, most]) => minutes < each * most) as [string, number, number];
  return Math.round(minutes / length).toLocaleString(lang, { style: 'unit', unit });
}

/** As in "tomorrow" or "in 3 days". */
export function dayName(days: number, lang: string): string {
  return new Intl.RelativeTimeFormat(lang, { numeric: 'auto' }).format(days, 'day');
}
