// What the server and its own pages say to each other. docs/server.md describes it. Times are milliseconds since 1970.
import type { Tag } from '../player/kinds.js';
import type { Marking } from '../player/marking.js';
import type { Offer } from './campaign.js';
import type { PageTexts } from './page-texts.js';

export const MOST_PUPILS = 2000;
/** The author whose key is the admin token. */
export const OWNER = 'owner';
/** The id of the script in which a game's page has its `PageData`. */
export const PAGE_DATA = 'playtag-published';

/** Who is to play a published game, and until when. */
export interface Assignment {
  classList: string[];
  closed: boolean;
  dueAt: number | null;
  /** Otherwise a result after `dueAt` is taken, and shown as late. */
  closesWhenDue: boolean;
}

export interface Listing {
  id: string;
  url: string;
  /** The `id` in the game's own data, by which a builder knows its draft. */
  source: string;
  title: string;
  tag: Tag;
  /** From 1. Each change that is published adds one. */
  version: number;
  /** Equal for equal games: see `digestOf`. */
  digest: string;
  passGrade: number | null;
  changedAt: number;
  isOpen: boolean;
  results: number;
  /** The room that its cards and files take, and that its results do. */
  bytes: number;
  resultBytes: number;
}

/** In bytes. */
export interface Limits {
  file: number;
  game: number;
  author: number;
}

/** What a key reaches. */
export interface Account {
  name: string;
  games: Listing[];
  limits: Limits;
}

export interface AuthorListing {
  id: string;
  name: string;
  hasKey: boolean;
  games: Listing[];
}

/** What the admin token reaches. */
export interface Overview {
  authors: AuthorListing[];
  limits: Limits;
  /** Where visitors reach the server. */
  origin: string;
}

type KitWord = 'start' | 'copy' | 'yourName' | 'nameFirst' | 'handedIn' | 'willBeSent' | 'gameClosed' | 'notTaken';

export type Words = PageTexts & Record<KitWord | 'lang', string>;

export interface PageData {
  format: number;
  game: object;
  address: string;
  /** The class list. */
  names: string[];
  dueAt: number | null;
  /** Absent for homework, of which nothing is counted. */
  offer?: Offer;
  words: Words;
}

/** A record, marked against the game as it was in that version. */
export interface Marked extends Omit<Marking, 'differs' | 'played'> {
  version: number;
}

export interface HandedIn extends Marked {
  id: string;
  name: string;
  arrivedAt: number;
  /** Equal for the very same game. */
  played: string;
}

export interface Results {
  game: Listing & Assignment;
  /** The earliest first. */
  results: HandedIn[];
}

export function isOpen({ closed, dueAt, closesWhenDue }: Omit<Assignment, 'classList'>, now: number): boolean {
  return !closed && !(closesWhenDue && dueAt !== null && now > dueAt);
}
