export interface Report {
  /** What is going on, or what was done. */
  news?: string[];
  problems?: string[];
  busy?: boolean;
}

/** What there is to say beside each drop zone or button, by its name. Each attempt replaces what the last one said. */
export class Reports {
  readonly #reports = new Map<string, Report>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get busy(): boolean {
    return [...this.#reports.values()].some(({ busy }) => busy);
  }

  at(place: string): Report {
    return this.#reports.get(place) ?? {};
  }

  tell(place: string, report: Report = {}): void {
    this.#reports.set(place, report);
    this.#changed();
  }

  /** After an undo, they would tell of what is no longer so. */
  clear(): void {
    for (const [place, { busy }] of this.#reports) if (!busy) this.#reports.delete(place);
  }

  /** Shows `doing` while the work runs, and then its report or the error that it threw. */
  async attempt(place: string, doing: string, work: () => Promise<Report | undefined>): Promise<void> {
    this.tell(place, { news: [doing], busy: true });
    this.tell(place, await work().catch(({ message }: Error) => ({ problems: [message] })));
  }
}
