import { nameKey } from '../scores/names.js';
import type { Receipt } from './protocol.js';
import { MOST_ENTRIES, Refused, Rejected, type ScoreApi } from './score-api.js';
import type { Submissions, Unsent, Withdrawn } from './submissions.js';

interface Listener {
  isOnShow(board: string): boolean;
  taken(unsent: Unsent, receipt: Receipt): void;
  refused(unsent: Unsent, error: Error): void;
  removed(id: string): void;
  /** A round is over. With an error, something still waits. */
  finished(error?: Error): void;
}

/** Has tabs take turns, so that a score is sent once. Without locks it may be sent twice, which a server counts as once. */
function inTurn(name: string, work: () => Promise<void>): Promise<unknown> {
  return navigator.locks?.request(`playtag:${name}`, work).catch(work) ?? work();
}

/** Brings a server up to date with what waits in this browser: first the scores to take back, then those to send. */
export class Sender {
  readonly #api: ScoreApi;
  readonly #submissions: Submissions;
  readonly #listener: Listener;
  /** A score that is refused behind its player's back waits for its own board, which can say so. */
  readonly #putOff = new Set<string>();
  #sending: Promise<unknown> = Promise.resolve();

  constructor(api: ScoreApi, submissions: Submissions, listener: Listener) {
    this.#api = api;
    this.#submissions = submissions;
    this.#listener = listener;
  }

  async send(): Promise<void> {
    await (this.#sending = this.#sending.then(() => inTurn(this.#api.address, () => this.#round())));
  }

  async #round(): Promise<void> {
    let fault: Error | undefined;
    // One request that is turned away must not hold up the rest. Any other fault would meet them all.
    const goOn = (error: Error): void => {
      if (!(error instanceof Rejected)) throw error;
      fault = error;
    };
    try {
      for (const withdrawn of this.#submissions.withdrawn) await this.#takeBack(withdrawn).catch(goOn);
      for (const unsent of this.#submissions.unsent) if (this.#isDue(unsent)) await this.#save(unsent).catch(goOn);
    } catch (error) {
      fault = error as Error;
    }
    this.#listener.finished(fault);
  }

  #isDue(unsent: Unsent): boolean {
    const isPutOff = this.#putOff.has(unsent.board) && !this.#listener.isOnShow(unsent.board);
    return !isPutOff && this.#submissions.isClear(unsent);
  }

  async #save(unsent: Unsent): Promise<void> {
    try {
      const receipt = await this.#api.save(unsent);
      // It may have been removed or renamed on its way.
      if (this.#submissions.isWithdrawn(unsent)) return;
      this.#submissions.confirm(unsent, receipt);
      this.#listener.taken(unsent, receipt);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      await this.#giveUp(unsent, error);
    }
  }

  async #giveUp(unsent: Unsent, error: Refused): Promise<void> {
    const { formerName, ...score } = unsent;
    if (!this.#listener.isOnShow(unsent.board)) return void this.#putOff.add(unsent.board);
    this.#submissions.unqueue(unsent);
    try {
      if (!formerName) return;
      const former = { ...score, name: formerName };
      this.#submissions.queue(former);
      if (this.#isDue(former)) await this.#save(former);
    } finally {
      this.#listener.refused(unsent, error);
    }
  }

  async #takeBack(withdrawn: Withdrawn): Promise<void> {
    for (const id of withdrawn.id ? [withdrawn.id] : await this.#idsOf(withdrawn)) {
      if (!(await this.#api.remove(withdrawn.board, id, withdrawn.player))) continue;
      // The entry held an earlier score of that name's, which is still wanted.
      const earlier = this.#submissions.sentAs(withdrawn);
      if (earlier?.id === id) this.#submissions.sendAgain(earlier);
      this.#listener.removed(id);
    }
    this.#submissions.settle(withdrawn);
  }

  /** A score that got no answer may have arrived all the same. The server lets none of these go but the player's own. */
  async #idsOf(withdrawn: Withdrawn): Promise<string[]> {
    const { board, name, score } = withdrawn;
    const { entries } = await this.#api.read(board, MOST_ENTRIES, []);
    // Further down than can be read, only a receipt tells the id.
    if (entries.length === MOST_ENTRIES && entries[MOST_ENTRIES - 1].score >= score) {
      const receipt = await this.#api.save(withdrawn).catch((error: Error) => {
        if (!(error instanceof Refused)) throw error;
      });
      return receipt ? [String(receipt.id)] : [];
    }
    const kept = this.#submissions.sentAs(withdrawn);
    return entries
      .filter((entry) => nameKey(entry.name) === nameKey(name) && entry.score <= score)
      .filter((entry) => !kept || (String(entry.id) === kept.id && entry.score > kept.score))
      .map(({ id }) => String(id));
  }
}
