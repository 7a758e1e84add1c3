import type { Option, OptionSet } from '../../core/options.js';
import { sameContent } from '../../core/values.js';

export type SettingSet = Record<string, Option>;

export function attributeOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function complaint(name: string, raw: unknown, allowed: string): string {
  const shown = typeof raw === 'object' && !Array.isArray(raw) ? 'an object' : String(raw);
  return `${attributeOf(name)}="${shown}" is ignored. Allowed: ${allowed}.`;
}

/** What the author has set on one element, through attributes or properties, and what follows from it. */
export class Settings<Values = Record<string, unknown>> {
  /** Defaults that come from content, such as the size of an author's deck. */
  readonly defaults: Record<string, unknown> = {};
  /** Each setting's value now. */
  readonly values = new Proxy({}, { get: (_, name: string) => this.#get(name) }) as Readonly<Values>;
  readonly #declared: SettingSet;
  readonly #warn: (message: string) => void;
  readonly #given = new Map<string, { raw: unknown; clean: unknown }>();

  constructor(declared: SettingSet, warn: (message: string) => void) {
    this.#declared = declared;
    this.#warn = warn;
  }

  /** The author's own value, if there is a good one. */
  given(name: string): unknown {
    return this.#given.get(name)?.clean;
  }

  /** `null` and `undefined` unset. Returns whether the value may have changed. */
  set(name: string, raw: unknown): boolean {
    if (raw === null || raw === undefined) return this.#given.delete(name);
    const option = this.#declared[name];
    const before = this.#given.get(name);
    const clean = option.read(raw);
    this.#given.set(name, { raw, clean });
    if (clean === undefined && !Object.is(raw, before?.raw)) this.#warn(complaint(name, raw, option.allowed));
    return option.kind === 'data' || !sameContent(clean, before?.clean);
  }

  resolve<Options>(declared: OptionSet<Options>): Options {
    return Object.fromEntries(Object.keys(declared).map((name) => [name, this.#get(name)])) as Options;
  }

  #get(name: string): unknown {
    const option: Option | undefined = this.#declared[name];
    return this.given(name) ?? option?.preset?.((other) => this.#get(other)) ?? this.defaults[name] ?? option?.fallback;
  }
}
