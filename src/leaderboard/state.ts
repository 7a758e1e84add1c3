import type { ReactiveElement } from 'lit';
import type { ValuesOf } from '../core/options.js';
import { fingerprint } from '../core/random.js';
import type { Setup } from '../core/rules.js';
import { sameContent } from '../core/values.js';
import { resolved } from '../decks/model/clean.js';
import type { Language } from '../shell/element/language.js';
import { warner } from '../shell/element/warn.js';
import { seedFits } from '../shell/game/seed.js';
import type { Watcher } from '../shell/link/watcher.js';
import { boardFor, boardId, type Board } from './scores/board.js';
import { ChallengeOpener, VERDICTS, type Opened } from './challenge/opener.js';
import { fitsGame, hasAddress, share, writeInvitation } from './challenge/invitation.js';
import { bringIntoView, isFirstOnPage } from './challenge/scroll.js';
import type { ScoreStore, Notice, Result, Row } from './scores/score-store.js';
import { ListedStore } from './scores/listed-store.js';
import { LocalScores } from './scores/local-scores.js';
import { cleanName, nameKey } from './scores/names.js';
import { Offers, type Offer } from './offers.js';
import { Renamer } from './renamer.js';
import type { leaderboardSettings } from './settings.js';
import { START_OF } from './server-client/protocol.js';
import { SharedScores } from './server-client/shared-scores.js';
import { Updater } from './updater.js';

type Host = ReactiveElement & ValuesOf<typeof leaderboardSettings>;

/** Tells a game's other boards on this page, which hear no `storage` event. */
export const SCORES_CHANGED = 'playtag-scores';

/** What a leaderboard has on show, and what its buttons do. */
export class LeaderboardState {
  readonly offers = new Offers();
  readonly challenges: ChallengeOpener;
  readonly renamer: Renamer;
  name = '';
  /** The link or code on show. */
  invitation?: string;
  /** The `performance.now()` of the last game's end. */
  endedAt = -Infinity;
  readonly #host: Host;
  readonly #watcher: Watcher;
  readonly #language: Language;
  readonly #store: ListedStore;
  readonly #local: LocalScores;
  readonly #updater: Updater;
  #notice?: Notice;
  #shared?: { src: string; scores: SharedScores };
  /** A game whose board is on show in place of the current game's. */
  #turnedTo?: Setup;

  constructor(host: Host, watcher: Watcher, language: Language) {
    this.#host = host;
    this.#watcher = watcher;
    this.#language = language;
    this.#store = new ListedStore(() => !watcher.game?.noStorage);
    this.#local = new LocalScores(this.#store, { changed: (notice) => this.#scoresChanged(notice) });
    this.#updater = new Updater(host, () => this.scores.update?.());
    this.challenges = new ChallengeOpener(watcher, {
      isForAnother: (id) => id !== host.for && Boolean((host.getRootNode() as Document).getElementById?.(id)),
      answersFor: (id) => id === host.for || isFirstOnPage(host),
      say: (notice) => this.say(notice),
      arrived: ({ record }) => {
        this.turnTo(record);
        bringIntoView(host, watcher.game, '.challenge');
      },
      failed: () => bringIntoView(host, watcher.game, '.news'),
    });
    this.renamer = new Renamer(host, {
      say: (notice) => this.say(notice),
      renamed: (row, name) => this.#renamed(row, name),
    });
  }

  get scores(): ScoreStore {
    const { src } = this.#host;
    if (!src) return this.#local;
    if (this.#shared?.src !== src) this.#shared = { src, scores: this.#connect(src) };
    return this.#shared.scores;
  }

  /** What has just happened. A verdict lasts no longer than its game. */
  get notice(): Notice | undefined {
    const notice = this.#notice;
    const isStale = VERDICTS.some((verdict) => verdict === notice?.key && verdict !== this.challenges.verdict);
    return notice && !isStale && this.#isAboutShown(notice) ? notice : undefined;
  }

  /** The game whose board is on show. */
  get shown(): Setup | undefined {
    return this.#turnedTo ?? this.challenges.current?.record ?? this.#watcher.link?.setup;
  }

  get shownBoard(): Board | undefined {
    return this.shown && this.boardOf(this.shown);
  }

  boardOf(setup: Setup): Board | undefined {
    const { game, link } = this.#watcher;
    return link && boardFor(link.rules, setup, game?.seed !== null);
  }

  /** The game's ways of playing, each of which has a board. None, if there is nothing on the others to look for. */
  get variants(): Setup[] {
    const { seed } = this.shown ?? {};
    if (seed === undefined) return [];
    const all = this.#watcher.link?.variants().map((terms) => ({ ...terms, seed })) ?? [];
    const isInUse = (setup: Setup): unknown =>
      this.#host.src || this.#local.ranked(this.boardOf(setup) as Board).length;
    return all.slice(1).some(isInUse) ? all : [];
  }

  say(notice?: Notice): void {
    this.#notice = notice;
    this.#host.requestUpdate();
  }

  /** With no game, back to the current one's board. */
  turnTo(setup?: Setup): void {
    this.#turnedTo = setup;
    this.#host.requestUpdate();
  }

  /** A game has begun, or goes on. */
  play(): void {
    this.challenges.apology = undefined;
    this.#host.requestUpdate();
  }

  /** Drops what no longer fits the game's rules, and deals a challenge that does. */
  follow(): void {
    const { game, link } = this.#watcher;
    if (!game || !link) return;
    if (this.offers.keepOnly(({ record }) => fitsGame(record, link, game.seed))) this.#withdraw();
    const turnedTo = this.#turnedTo;
    const stillFits = turnedTo && seedFits(turnedTo.seed, game.seed) && link.variantOf(turnedTo) !== undefined;
    if (!stillFits) this.#turnedTo = undefined;
    this.challenges.follow();
    // An end screen that a reload has brought back fires no event.
    const { run } = link;
    if (run?.state.outcome && !sameContent(run.record, this.offers.last?.record))
      this.offer({ score: run.state.score, record: run.record });
  }

  offer({ score, record }: Result): void {
    // A game that was left to run out must not push aside the score that is being saved.
    const { link } = this.#watcher;
    const state = link?.run?.state;
    const isUnplayed = !record.moves.length || (state?.outcome && link?.view.unattended?.(state));
    if (this.offers.chosen && isUnplayed && !this.challenges.verdict) return;
    this.endedAt = performance.now();
    this.offers.add({ score, record }, this.boardOf(record)?.key ?? '');
    this.invitation = undefined;
    this.turnTo(record);
    this.scores.refresh();
    const { current, verdict } = this.challenges;
    if (current && verdict === 'beaten') current.beaten = true;
    this.say(verdict && { key: verdict });
  }

  choose(offer: Offer): void {
    this.offers.chosen = offer;
    this.turnTo(offer.record);
    this.#withdraw();
  }

  /** The player has typed in a name field. */
  type(name: string): void {
    this.name = name;
    this.#host.requestUpdate();
    if (this.invitation || this.notice?.key === 'nameNeeded') this.#withdraw();
  }

  /** Returns false if it needs a name. */
  save(offer: Offer): boolean {
    if (offer.savedAs) return true;
    const name = cleanName(this.name);
    const board = name && this.#turnToSave(offer.record);
    if (!board) {
      this.say({ key: 'nameNeeded' });
      return false;
    }
    offer.decided = true;
    if (this.scores.add(board, name, offer) === 'saved') offer.savedAs = name;
    return true;
  }

  /** Friends who gave no name are told apart by their games. */
  addChallenge(challenge: Opened): void {
    const { record, score = 0 } = challenge;
    challenge.added = true;
    const unnamed = `${this.#language.text('friend')} (${fingerprint(record).slice(-4).toUpperCase()})`;
    const board = this.#turnToSave(record);
    if (board) this.#local.addFriend(board, cleanName(challenge.name) || unnamed, { score, record });
  }

  dismissChallenge(): void {
    this.turnTo();
    this.challenges.dismiss();
  }

  async share({ score, record }: Offer): Promise<void> {
    const name = cleanName(this.name);
    const invitation = await writeInvitation(
      { id: this.#host.for ?? '', name, record },
      this.#host.challengePage,
    ).catch(() => undefined);
    this.invitation = invitation;
    this.say(invitation ? undefined : { key: 'linkFailed' });
    const copied = invitation && (await share(this.#language.text('boast', { score }), invitation));
    if (copied) this.say({ key: hasAddress() ? 'copied' : 'codeCopied' });
  }

  #turnToSave(setup: Setup): Board | undefined {
    this.turnTo(setup);
    this.say();
    return this.boardOf(setup);
  }

  /** The next save and the next link take the mended name. */
  #renamed({ name: old, score, friend }: Row, name: string): void {
    const isOld = (typed = ''): boolean => !friend && nameKey(cleanName(typed)) === nameKey(old);
    for (const offer of this.offers.all) if (isOld(offer.savedAs) && offer.score === score) offer.savedAs = name;
    if (!isOld(this.name)) return;
    this.name = name;
    this.invitation = undefined;
  }

  #isAboutShown(notice: Notice): boolean {
    if (!notice.board) return true;
    const board = this.shownBoard;
    return board !== undefined && boardId(board) === notice.board;
  }

  /** The link on show is of another name or game. */
  #withdraw(): void {
    this.invitation = undefined;
    this.say();
  }

  #scoresChanged(notice?: Notice): void {
    const told = notice && this.#isAboutShown(notice) ? notice : undefined;
    if (told?.key === 'removed') this.offers.unsave(this.shownBoard?.key, String(told.values?.name));
    this.say(told ?? this.#notice);
    if (notice) this.#host.dispatchEvent(new Event(SCORES_CHANGED));
  }

  #connect(src: string): SharedScores {
    const host = this.#host;
    const address = (resolved(src.trim(), host.baseURI) || src).replace(/\/+$/, '');
    const scores: SharedScores = new SharedScores(address, this.#store, {
      changed: (notice) => this.#scoresChanged(notice),
      isOnShow: () => host.isConnected && !document.hidden && this.scores === scores,
      isSeen: () => this.#updater.isSeen,
      variants: () => this.variants.flatMap((setup) => this.boardOf(setup) ?? []),
      refused: ({ record }) => {
        for (const offer of this.offers.all)
          if (sameContent(offer.record, record)) Object.assign(offer, { savedAs: undefined, decided: false });
      },
      startOf: (record) => Reflect.get(this.#watcher.game ?? {}, START_OF)?.(record),
      warn: warner(host),
    });
    return scores;
  }
}
