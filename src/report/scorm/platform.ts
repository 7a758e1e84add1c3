// A SCORM 1.2 platform's API, which may refuse any call or go away.

type Api = Record<
  'LMSInitialize' | 'LMSFinish' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit',
  (...given: string[]) => unknown
>;
type Holder = Window & { API?: Api; M?: { mod_scorm?: unknown } };

/** By the name of each field. */
export type Values = Record<string, string | number>;

/** On the global object, because a page has one SCORM session however many files of the kit it has. */
const SESSION = Symbol.for('playtag.scorm');

function apiOn(holder: Holder): Api | undefined {
  try {
    return !holder.closed && holder.API && 'LMSInitialize' in holder.API ? holder.API : undefined;
  } catch {
    // A window of another origin.
    return undefined;
  }
}

function withParents(view: Window | null | undefined): Window[] {
  return view && !view.closed ? [view, ...(view.parent === view ? [] : withParents(view.parent))] : [];
}

export class Platform {
  /** The report that speaks for this page. A platform keeps one grade. */
  owner?: Element;
  readonly #holder: Holder;
  readonly #api: Api;
  readonly #openedAt = performance.now();
  #open = true;

  /** Opens this page's session, once. Gives nothing if no platform launched the page. */
  static find(): Platform | undefined {
    const shared = window as { [SESSION]?: Platform };
    if (shared[SESSION]) return shared[SESSION];
    const frames = withParents(window);
    const holder = [...frames, ...frames.flatMap(({ opener }) => withParents(opener))].find(apiOn);
    return holder && (shared[SESSION] = new Platform(holder));
  }

  private constructor(holder: Holder) {
    this.#holder = holder;
    this.#api = holder.API as Api;
    // The page's own script may have begun the session, and then the platform answers all the same.
    this.#open = this.#call('LMSInitialize', '') === 'true' || Boolean(this.get('cmi.core.lesson_status'));
  }

  /** The time since the session began, as `HH:MM:SS`. */
  get sessionTime(): string {
    const seconds = Math.max(0, Math.round((performance.now() - this.#openedAt) / 1000));
    const pieces = [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60];
    return pieces.map((piece) => String(Math.floor(piece)).padStart(2, '0')).join(':');
  }

  get(name: string): string {
    return this.#call('LMSGetValue', name);
  }

  /** A field that holds a number from 0, if it is filled. */
  grade(name: string): number | undefined {
    const number = parseFloat(this.get(name));
    return number >= 0 ? number : undefined;
  }

  /** Returns whether it took them all. */
  set(values: Values): boolean {
    return Object.entries(values)
      .map(([name, value]) => this.#call('LMSSetValue', name, String(value)) === 'true')
      .every(Boolean);
  }

  commit(): boolean {
    return this.#call('LMSCommit', '') === 'true';
  }

  finish(): void {
    // Moodle would turn a grade below its mastery score to `failed` here, and no later visit would count.
    const isShort = Number(this.grade('cmi.core.score.raw')) < Number(this.grade('cmi.student_data.mastery_score'));
    if (!(isShort && this.#holder.M?.mod_scorm)) this.#call('LMSFinish', '');
    this.#open = false;
  }

  #call(method: keyof Api, ...given: string[]): string {
    try {
      // A closed window's functions may still answer.
      return this.#open && apiOn(this.#holder) === this.#api ? String(this.#api[method](...given) ?? '') : '';
    } catch {
      return '';
    }
  }
}
