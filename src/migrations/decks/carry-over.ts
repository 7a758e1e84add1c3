// Brings what was stored under a deck's former fingerprint to its present one. It loads on demand.
import { fingerprint } from '../../core/random.js';
import { termsKey, type Terms } from '../../core/rules.js';
import { isObject, sameContent } from '../../core/values.js';
import { faceKey, type CleanCard, type Deck } from '../../decks/model/card.js';
import { deckFingerprint } from '../../decks/model/fingerprint.js';
import { ListedStore } from '../../leaderboard/scores/listed-store.js';
import { isNumber } from '../../shell/element/storage.js';
import type { Host } from '../../shell/game/feature.js';
import { fixedSeed } from '../../shell/game/seed.js';
import { flatChildren, flatFiles } from './flat-text.js';
import { isReadAnew } from './read-anew.js';

type Scored = number | { score: number };

/** What a deck may have been. */
interface Former {
  /** Its fingerprint. */
  deck: string;
  dealsAlike: boolean;
}

const seen = new WeakMap<Deck, { formers: Former[]; done: Set<string> }>();

const isScored = (value: unknown): value is Scored => isNumber(isObject(value) ? value.score : value);
const scoreOf = (value: Scored): number => (isNumber(value) ? value : value.score);
const isTrue = (value: unknown): value is true => value === true;

/** Which faces look alike. A saved game's moves mean the same only while that holds. */
function likeness(cards: readonly CleanCard[]): number[] {
  const keys = cards.flatMap((card) => [card, card.match ?? card].map(faceKey));
  const places = new Map(keys.map((key, place) => [key, place]));
  return keys.map((key) => places.get(key) as number);
}

/**
 * A best, or a board's entries. They are copied, since a plain "H2O" deck on another page still has the former name. That
 * happens once, or an entry that was removed would come back.
 */
function copyScores(store: ListedStore, from: string, to: string): void {
  const names = store.names(from);
  const mark = `carried:${to}`;
  if (!names.length || store.read(mark, isTrue)) return;
  const copied = names.map((name) => {
    const target = to + name.slice(from.length);
    const [former, present] = [store.read(name, isScored), store.read(target, isScored)];
    const isNeeded = former !== undefined && (present === undefined || scoreOf(former) > scoreOf(present));
    return !isNeeded || store.write(target, isScored, former);
  });
  if (copied.every(Boolean)) store.write(mark, isTrue, true);
}

/** A save says itself which rules and deck it is for, with its seed if that was fixed. */
function refileSaves(store: ListedStore, { localName, id }: Element, from: string, to: string): void {
  const page = `save:${localName}:${location.pathname}`;
  const isOwn = (name: string): boolean => /^[:?#]/.test(name.slice(page.length)) && name.includes(`:${id}:`);
  for (const name of store.names(page).filter(isOwn)) {
    const save = store.read(name, isObject);
    const seed = [null, save?.seed].find((each) => save?.rules === fingerprint([from, each]));
    if (seed !== undefined) store.write(name, isObject, { ...save, rules: fingerprint([to, seed]) });
  }
}

function formersOf(host: Host, deck: Deck): Former[] {
  const [{ element }, { values }, { cards }] = [host, host.settings, deck];
  if (values.cards || !isReadAnew(host, deck)) return [];
  // With other cards it was another game, whose scores do not compare.
  return (values.src ? flatFiles(cards) : [flatChildren(element) ?? []])
    .filter(({ length }) => length === cards.length)
    .map((former) => ({
      deck: deckFingerprint(former, location.origin),
      dealsAlike: sameContent(likeness(former), likeness(cards)),
    }));
}

/** Call with a game's terms, before its best and its save are read. It does its work once for the same deck and terms. */
export function carryOver(host: Host, loaded: Deck, terms: Terms): void {
  const { element, rules, settings } = host;
  const { formers, done } = seen.get(loaded) ?? { formers: formersOf(host, loaded), done: new Set<string>() };
  seen.set(loaded, { formers, done });
  const [to, seed] = [termsKey(rules, terms), fixedSeed(settings.values.seed as string | null)];
  if (done.has(to + seed)) return;
  done.add(to + seed);
  const store = new ListedStore(() => !settings.values.noStorage);
  const boardOf = (key: string): string => `board:${rules.game}:${fingerprint([key, seed])}:`;
  for (const { deck, dealsAlike } of formers.filter((former) => former.deck !== terms.deck)) {
    const from = termsKey(rules, { ...terms, deck });
    copyScores(store, `best:${rules.game}:${from}`, `best:${rules.game}:${to}`);
    copyScores(store, boardOf(from), boardOf(to));
    if (dealsAlike) refileSaves(store, element, from, to);
  }
}
