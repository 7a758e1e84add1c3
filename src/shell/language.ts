import type { ReactiveController, ReactiveElement } from 'lit';
import { TRANSLATIONS } from '../locales/index.js';
import type { MessageKey, Messages } from '../locales/messages.js';

export type Translate = (key: MessageKey, values?: Record<string, string | number>, english?: string) => string;

type Host = ReactiveElement & { messages: Partial<Messages> | null };

/** The first use of Intl takes some 25 ms, which pages in these languages need not spend. */
const PLAIN_ENGLISH = /^en(-US|-GB)?$/;

/** The element, then everything around it, through shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...lineage(parent)] : [element];
}

function wellFormed(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.trim().replace('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** Follows the nearest `lang`, loads its texts, and formats them. */
export class Language implements ReactiveController {
  /** The language of the texts: the page's, or `en` when there is no table for that. */
  tag = 'en';
  /** The nearest `lang`, as the author wrote it. */
  pageTag?: string;
  loading = false;
  readonly #host: Host;
  readonly #english: Partial<Messages>;
  #table: Partial<Messages>;
  #observer?: MutationObserver;

  constructor(host: Host, english: Partial<Messages>) {
    this.#host = host;
    this.#english = this.#table = english;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#follow());
    for (const element of lineage(this.#host)) this.#observer.observe(element, { attributeFilter: ['lang'] });
    this.#follow();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  readonly text: Translate = (key, values = {}, english = key) => {
    const message = [this.#host.messages?.[key], this.#table[key]]
      .map((forms) => (forms && typeof forms === 'object' ? (forms[this.#plural(values.count)] ?? forms.other) : forms))
      .find((form) => typeof form === 'string');
    return (message ?? english).replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  };

  number(value: number, digits?: number): string {
    if (PLAIN_ENGLISH.test(this.tag)) return digits ? value.toFixed(digits) : String(value);
    return value.toLocaleString(this.tag, { useGrouping: false, minimumFractionDigits: digits });
  }

  #plural(count: string | number): Intl.LDMLPluralRule {
    if (PLAIN_ENGLISH.test(this.tag)) return count === 1 ? 'one' : 'other';
    return new Intl.PluralRules(this.tag).select(Number(count));
  }

  async #follow(): Promise<void> {
    const pageTag = lineage(this.#host)
      .map((element) => element.getAttribute('lang'))
      .find((lang) => lang !== null);
    if (pageTag === this.pageTag) return;
    this.pageTag = pageTag;

    const tag = wellFormed(pageTag ?? '') ?? 'en';
    const [language] = tag.split('-');
    const load = TRANSLATIONS[language];
    this.loading = Boolean(load) && !this.#host.hasUpdated;
    const loaded = load && (await load().catch(() => undefined));
    if (pageTag !== this.pageTag) return;
    this.loading = false;
    this.#table = loaded?.default ?? this.#english;
    this.tag = loaded || language === 'en' ? tag : 'en';
    this.#host.requestUpdate();
  }
}
