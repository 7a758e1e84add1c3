import { asList, sameContent } from './values.js';

/** Looks up the resolved value of another option. */
export type Lookup = (name: string) => unknown;

/** One option, declared once. Parsing, warnings, record checks and the builder's form all come from this. */
export interface Option<Value = unknown> {
  kind: 'number' | 'sizes' | 'keyword' | 'flag' | 'text' | 'data';
  fallback: Value;
  /** What a warning says is allowed. */
  allowed: string;
  keywords?: readonly string[];
  /** The clean value, or `undefined` for a bad one. */
  read(given: unknown): Value | undefined;
  /** A default that depends on other options, such as the difficulty. */
  preset?(lookup: Lookup): Value | undefined;
  /** For a measured value: what scores and saves are filed under, so that values close together count as one. */
  filedAs?(value: Value): unknown;
  /** See `added`. */
  added?: boolean;
}

export type OptionSet<Values> = { [Name in keyof Values]: Option<Values[Name]> };

/** Extend it with an interface, so that an editor still shows each option's comment in the published types. */
export type ValuesOf<Options> = { [Name in keyof Options]: Options[Name] extends Option<infer Value> ? Value : never };

export type Difficulty = 'easy' | 'normal' | 'hard';

/** One board size, or several to be played as levels. */
export type Sizes = number | number[];

const MOST_LEVELS = 50;

function asText(given: unknown): string | undefined {
  return typeof given === 'string' || typeof given === 'number' ? String(given) : undefined;
}

/** An option that is any number from `min` to `max`. */
export function decimal<Fallback extends number | null>(
  fallback: Fallback,
  min: number,
  max: number,
): Option<number | Fallback> {
  return {
    kind: 'number',
    fallback,
    allowed: `a number from ${min} to ${max}`,
    read(given) {
      const value = Number(asText(given)?.trim() || NaN);
      return value >= min && value <= max ? value : undefined;
    },
  };
}

/** An option that is a whole number from `min` to `max`. */
export function whole<Fallback extends number | null>(
  fallback: Fallback,
  min: number,
  max: number,
): Option<number | Fallback> {
  const anyNumber = decimal(fallback, min, max);
  return {
    ...anyNumber,
    allowed: `a whole number from ${min} to ${max}`,
    read(given) {
      const value = anyNumber.read(given);
      return Number.isInteger(value) ? value : undefined;
    },
  };
}

/** The items of an array, or of text with commas. */
function listed(given: unknown): unknown[] {
  return typeof given === 'string' ? given.split(',') : asList(given);
}

/** An option that is a number of cards, or a list of them to be played as levels. */
export function sizes(fallback: number): Option<Sizes> {
  const size = whole(fallback, 2, 100);
  return {
    kind: 'sizes',
    fallback,
    allowed: `${size.allowed}, or up to ${MOST_LEVELS} of them with commas between`,
    read(given) {
      const levels = listed(given).map(size.read);
      if (levels.length > MOST_LEVELS || levels.includes(undefined)) return undefined;
      return levels.length > 1 ? (levels as number[]) : levels[0];
    },
  };
}

/** An option that is one of these words, in any case. */
export function keyword<Word extends string, Fallback extends Word | null>(
  fallback: Fallback,
  keywords: readonly Word[],
): Option<Word | Fallback> {
  return {
    kind: 'keyword',
    fallback,
    keywords,
    allowed: keywords.join(', '),
    read: (given) => keywords.find((word) => word.toLowerCase() === asText(given)?.trim().toLowerCase()),
  };
}

export const difficulty = keyword<Difficulty, Difficulty>('normal', ['easy', 'normal', 'hard']);

/** As in HTML, any attribute value turns a flag on, the empty one too. But Vue and server templates write `false`. */
export const flag: Option<boolean> = {
  kind: 'flag',
  fallback: false,
  allowed: 'true or false',
  read: (given) => (typeof given === 'string' ? given.trim().toLowerCase() !== 'false' : Boolean(given)),
};

export const text: Option<string | null> = {
  kind: 'text',
  fallback: null,
  allowed: 'text',
  read: (given) => (given === '' ? null : asText(given)),
};

/** Gives an option other defaults for `difficulty="easy"` or `"hard"`. */
export function withPresets<Value>(
  option: Option<Value>,
  presets: Partial<Record<Difficulty, NoInfer<Value>>>,
): Option<Value> {
  return { ...option, preset: (lookup) => presets[lookup('difficulty') as Difficulty] };
}

/** Marks an option that a released game gains. At its default it stays out of records and keys, so older ones still fit. */
export function added<Value>(option: Option<Value>): Option<Value> {
  return { ...option, added: true };
}

/** Options as a record has them. */
export function recorded(declared: object, options: object): [name: string, value: unknown][] {
  return Object.entries(options).filter(([name, value]) => {
    const option = (declared as Record<string, Option | undefined>)[name];
    return !option?.added || !sameContent(value, option.fallback);
  });
}
