import type { Lookup, Option, OptionTable } from '../core/options.js';
import { sameContent } from '../core/values.js';
import { warn } from './warn.js';

export type SettingTable = Record<string, Option>;

export function attributeOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** What the author has set on one element, through attributes or properties, and what follows from it. */
export class Settings {
  /** Defaults that come from content, such as the size of an author's deck. */
  readonly defaults: Record<string, unknown> = {};
  readonly #element: Element;
  readonly #table: SettingTable;
  readonly #given = new Map<string, { raw: unknown; clean: unknown }>();

  constructor(element: Element, table: SettingTable) {
    this.#element = element;
    this.#table = table;
  }

  readonly get: Lookup = (name) => {
    const option = this.#table[name];
    return this.given(name) ?? option.preset?.(this.get) ?? this.defaults[name] ?? option.fallback;
  };

  /** The author's own value, if there is a good one. */
  given(name: string): unknown {
    return this.#given.get(name)?.clean;
  }

  /** `null` and `undefined` unset. Returns whether the value may have changed. */
  set(name: string, raw: unknown): boolean {
    if (raw === null || raw === undefined) return this.#given.delete(name);
    const option = this.#table[name];
    const before = this.#given.get(name);
    const clean = option.read(raw);
    this.#given.set(name, { raw, clean });
    if (clean === undefined && !Object.is(raw, before?.raw)) this.complain(name, raw, option.allowed);
    return option.kind === 'data' || !sameContent(clean, before?.clean);
  }

  complain(name: string, raw: unknown, allowed: string): void {
    const shown = typeof raw === 'object' && !Array.isArray(raw) ? 'an object' : String(raw);
    warn(this.#element, `${attributeOf(name)}="${shown}" is ignored. Allowed: ${allowed}.`);
  }

  resolve<Values>(table: OptionTable<Values>): Values {
    return Object.fromEntries(Object.keys(table).map((name) => [name, this.get(name)])) as Values;
  }
}
