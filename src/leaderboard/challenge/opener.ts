import type { Watcher } from '../../shell/link/watcher.js';
import { fitsGame, readInvitation, removeInvitation, type Invitation } from './invitation.js';
import type { Notice } from '../scores/score-store.js';

/** Its score, and whether the game can deal it, are unknown until the game has loaded. */
export type Opened = Invitation & { score?: number; fits?: boolean; added?: boolean; beaten?: boolean };

export const VERDICTS = ['beaten', 'tied', 'notBeaten'] as const;

interface Listener {
  /** Whether a challenge that names this game is another leaderboard's. */
  isForAnother(id: string): boolean;
  /** Whether this is the leaderboard to take the friend to, for a link that fails. It may name a game. */
  answersFor(id?: string): boolean;
  say(notice?: Notice): void;
  /** The game has been dealt a friend's challenge. */
  arrived(challenge: Opened): void;
  /** The link that the friend came by leads to no challenge. */
  failed(): void;
}

/** Opens a friend's challenge, and has the game deal it until it is dismissed. */
export class ChallengeOpener {
  /** Why the link in the address did not open, until the friend plays on. */
  apology?: Notice;
  readonly #watcher: Watcher;
  readonly #listener: Listener;
  #opened?: Opened;
  /** Whoever pastes a code is looking at the leaderboard already. */
  #pasted = false;

  constructor(watcher: Watcher, listener: Listener) {
    this.#watcher = watcher;
    this.#listener = listener;
  }

  /** The challenge that is being played. */
  get current(): Opened | undefined {
    return this.#opened?.fits ? this.#opened : undefined;
  }

  /** How the game in hand did against it, once that has ended. */
  get verdict(): (typeof VERDICTS)[number] | undefined {
    const { record, score } = this.current ?? {};
    const { link } = this.#watcher;
    const { state, setup } = link?.run ?? {};
    if (!record || score === undefined || !state?.outcome || setup?.seed !== record.seed) return undefined;
    if (link?.variantOf(setup) !== link?.variantOf(record)) return undefined;
    return state.score > score ? 'beaten' : state.score === score ? 'tied' : 'notBeaten';
  }

  async open(code: string, pasted = false): Promise<void> {
    const invitation = await readInvitation(code);
    this.#pasted = pasted;
    if (invitation === 'badLink') return this.#refuse({ key: invitation });
    if (invitation === 'linkFailed') return this.#refuse({ key: invitation, retry: () => this.open(code, pasted) });
    if (!pasted && this.#listener.isForAnother(invitation.id)) return this.#takeBackApology();
    this.#opened = invitation;
    this.follow();
  }

  /** One that does not fit is kept, because a script may yet give the game its deck. */
  follow(): void {
    const { game, link } = this.#watcher;
    const opened = this.#opened;
    if (!game || !link?.setup || !opened) return;
    const { id, record } = opened;
    const sameGame = record.game === link.rules.game;
    if (sameGame) opened.score ??= opened.scoreUnder(link.rules);
    if (sameGame && opened.score === undefined) return this.#refuse({ key: 'badLink' }, id);
    const fitted = opened.fits;
    opened.fits = sameGame && fitsGame(record, link, game.seed);
    link.challenge(opened.fits ? { seed: record.seed, variant: link.variantOf(record) ?? '' } : undefined);
    if (opened.fits === fitted) return;
    this.#say(opened.fits ? undefined : { key: 'otherRules' });
    if (opened.fits) this.#listener.arrived(opened);
    else if (!fitted) this.#apologise({ key: 'otherRules' }, id);
  }

  dismiss(): void {
    removeInvitation();
    this.#drop();
  }

  #refuse(apology: Notice, id?: string): void {
    this.#drop(apology);
    this.#apologise(apology, id);
  }

  #apologise(apology: Notice, id?: string): void {
    if (this.#pasted || !this.#listener.answersFor(id)) return;
    this.apology = apology;
    this.#listener.failed();
  }

  /** A whole link has come in place of the broken one. */
  #takeBackApology(): void {
    if (this.apology) this.#say();
  }

  #say(notice?: Notice): void {
    this.apology = undefined;
    this.#listener.say(notice);
  }

  #drop(apology?: Notice): void {
    this.#opened = undefined;
    this.#say(apology);
    this.#watcher.link?.challenge(undefined);
  }
}
