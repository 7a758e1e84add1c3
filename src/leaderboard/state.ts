import type { ReactiveElement } from 'lit';
import type { ValuesOf } from '../core/options.js';
import { fingerprint } from '../core/random.js';
import type { Setup } from '../core/rules.js';
import { resolved } from '../decks/model/clean.js';
import type { Language } from '../shell/element/language.js';
import { warner } from '../shell/element/warn.js';
import { seedFits } from '../shell/game/seed.js';
import type { Watcher } from '../shell/link/watcher.js';
import { boardFor, type Board } from './scores/board.js';
import { ChallengeOpener, type Opened } from './challenge/opener.js';
import { fitsGame, hasAddress, share, writeInvitation } from './challenge/invitation.js';
import type { ScoreStore, Notice, Result } from './scores/score-store.js';
import { ListedStore } from './scores/listed-store.js';
import { LocalScores } from './scores/local-scores.js';
import { cleanName } from './scores/names.js';
import { Offers, type Offer } from './offers.js';
import type { leaderboardSettings } from './settings.js';
import { SharedScores } from './server-client/shared-scores.js';

type Host = ReactiveElement & ValuesOf<typeof leaderboardSettings>;

/** Tells a game's other boards on this page, which hear no `storage` event. */
export const SCORES_CHANGED = 'playtag-scores';

/** What a leaderboard has on show, and what its buttons do. */
export class LeaderboardState {
  readonly offers = new Offers();
  readonly challenges: ChallengeOpener;
  name = '';
  /** The link or code on show. */
  invitation?: string;
  notice?: Notice;
  readonly #host: Host;
  readonly #watcher: Watcher;
  readonly #language: Language;
  readonly #store: ListedStore;
  readonly #local: LocalScores;
  #shared?: { src: string; scores: SharedScores };
  /** A game whose board is on show in place of the current game's. */
  #turnedTo?: Setup;

  constructor(host: Host, watcher: Watcher, language: Language, onChallenge: () => void) {
    this.#host = host;
    this.#watcher = watcher;
    this.#language = language;
    this.#store = new ListedStore(() => !watcher.game?.noStorage);
    this.#local = new LocalScores(this.#store, { changed: (notice) => this.#scoresChanged(notice) });
    this.challenges = new ChallengeOpener(watcher, {
      isForAnother: (id) => id !== host.for && Boolean((host.getRootNode() as Document).getElementById?.(id)),
      say: (notice) => this.say(notice),
      arrived: ({ record }) => {
        this.turnTo(record);
        onChallenge();
      },
    });
  }

  get scores(): ScoreStore {
    const { src } = this.#host;
    if (!src) return this.#local;
    if (this.#shared?.src !== src) this.#shared = { src, scores: this.#connect(src) };
    return this.#shared.scores;
  }

  /** The game whose board is on show. */
  get shown(): Setup | undefined {
    return this.#turnedTo ?? this.challenges.current?.record ?? this.#watcher.link?.setup;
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
    this.notice = notice;
    this.#host.requestUpdate();
  }

  /** With no game, back to the current one's board. */
  turnTo(setup?: Setup): void {
    this.#turnedTo = setup;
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
  }

  offer({ score, record }: Result): void {
    // A game that was left to run out must not push aside the score that is being saved.
    if (this.offers.chosen && !record.moves.length) return;
    this.offers.add({ score, record }, this.boardOf(record)?.key ?? '');
    this.invitation = undefined;
    this.turnTo(record);
    this.scores.refresh();
    const { link } = this.#watcher;
    const rival = this.challenges.current;
    const beaten = rival && score > Number(rival.score) && link?.variantOf(record) === link?.variantOf(rival.record);
    this.say(beaten ? { key: 'beaten' } : undefined);
  }

  choose(offer: Offer): void {
    this.offers.chosen = offer;
    this.turnTo(offer.record);
    this.#withdraw();
  }

  rename(name: string): void {
    this.name = name;
    if (this.invitation || this.notice?.key === 'nameNeeded') this.#withdraw();
  }

  async save(offer: Offer): Promise<void> {
    const name = cleanName(this.name);
    if (!name) {
      this.#host.renderRoot.querySelector<HTMLElement>('[part=name]')?.focus();
      return this.say({ key: 'nameNeeded' });
    }
    if (offer.saved) return;
    this.offers.markSaved(offer);
    if (this.offers.chosen !== offer) this.invitation = undefined;
    offer.saved = await this.#add(name, offer);
    this.#host.requestUpdate();
  }

  /** Friends who gave no name are told apart by their games. */
  addChallenge(challenge: Opened): void {
    const { record, score = 0 } = challenge;
    challenge.added = true;
    const unnamed = `${this.#language.text('friend')} (${fingerprint(record).slice(-4).toUpperCase()})`;
    this.#add(cleanName(challenge.name) || unnamed, { score, record });
  }

  dismissChallenge(): void {
    this.turnTo();
    this.challenges.dismiss();
  }

  async share({ score, record }: Offer): Promise<void> {
    const name = cleanName(this.name);
    const invitation = await writeInvitation(this.#host.for ?? '', name, record).catch(() => undefined);
    this.invitation = invitation;
    this.say(invitation ? undefined : { key: 'linkFailed' });
    const copied = invitation && (await share(this.#language.text('boast', { score }), invitation));
    if (copied) this.say({ key: hasAddress() ? 'copied' : 'codeCopied' });
  }

  async #add(name: string, result: Result): Promise<boolean> {
    const board = this.boardOf(result.record);
    this.turnTo(result.record);
    this.say();
    return board ? this.scores.add(board, name, result) : false;
  }

  /** The link on show is of another name or game. */
  #withdraw(): void {
    this.invitation = undefined;
    this.say();
  }

  #scoresChanged(notice?: Notice): void {
    this.say(notice ?? this.notice);
    if (notice) this.#host.dispatchEvent(new Event(SCORES_CHANGED));
  }

  #connect(src: string): SharedScores {
    const host = this.#host;
    const address = (resolved(src.trim(), host.baseURI) || src).replace(/\/+$/, '');
    const scores: SharedScores = new SharedScores(address, this.#store, {
      changed: (notice) => this.#scoresChanged(notice),
      isOnShow: () => host.isConnected && !document.hidden && this.scores === scores,
      warn: warner(host),
    });
    return scores;
  }
}
