import type { Watcher } from '../../shell/link/watcher.js';
import { fitsGame, readInvitation, removeInvitation, type Invitation } from './invitation.js';
import type { Notice } from '../scores/score-store.js';

/** Its score, and whether the game can deal it, are unknown until the game has loaded. */
export type Opened = Invitation & { score?: number; fits?: boolean; added?: boolean };

interface Listener {
  /** Whether a challenge that names this game is another leaderboard's. */
  isForAnother(id: string): boolean;
  say(notice?: Notice): void;
  /** The game has been dealt a friend's challenge. */
  arrived(challenge: Opened): void;
}

/** Opens a friend's challenge, and has the game deal it until it is dismissed. */
export class ChallengeOpener {
  readonly #watcher: Watcher;
  readonly #listener: Listener;
  #opened?: Opened;

  constructor(watcher: Watcher, listener: Listener) {
    this.#watcher = watcher;
    this.#listener = listener;
  }

  /** The challenge that is being played. */
  get current(): Opened | undefined {
    return this.#opened?.fits ? this.#opened : undefined;
  }

  async open(code: string, pasted = false): Promise<void> {
    const invitation = await readInvitation(code);
    if (invitation === 'badLink') return this.#drop({ key: invitation });
    if (invitation === 'linkFailed') return this.#drop({ key: invitation, retry: () => this.open(code, pasted) });
    if (!pasted && this.#listener.isForAnother(invitation.id)) return;
    this.#opened = invitation;
    this.follow();
  }

  /** One that does not fit is kept, because a script may yet give the game its deck. */
  follow(): void {
    const { game, link } = this.#watcher;
    const opened = this.#opened;
    if (!game || !link?.setup || !opened) return;
    const { record } = opened;
    const sameGame = record.game === link.rules.game;
    if (sameGame) opened.score ??= opened.scoreUnder(link.rules);
    if (sameGame && opened.score === undefined) return this.#drop({ key: 'badLink' });
    const fitted = opened.fits;
    opened.fits = sameGame && fitsGame(record, link, game.seed);
    link.challenge(opened.fits ? { seed: record.seed, variant: link.variantOf(record) ?? '' } : undefined);
    if (opened.fits === fitted) return;
    this.#listener.say(opened.fits ? undefined : { key: 'otherRules' });
    if (opened.fits) this.#listener.arrived(opened);
  }

  dismiss(): void {
    removeInvitation();
    this.#drop();
  }

  #drop(apology?: Notice): void {
    this.#opened = undefined;
    this.#listener.say(apology);
    this.#watcher.link?.challenge(undefined);
  }
}
