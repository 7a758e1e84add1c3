import type { ReactiveController, ReactiveElement } from 'lit';
import { TRANSLATIONS } from '../../generated/languages.js';
import type { Message, Overrides, Texts, Translation } from '../../locales/messages.js';
import { registeredFor, TRANSLATION_ADDED, type Registered } from '../../locales/registry.js';

type Values = Record<string, string | number>;

/** An element's tag, and the English texts that are its alone. */
export interface Owner {
  tag: string;
  texts?: Texts;
}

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

/** The name of the kit's translation for a well-formed tag. */
export function translationFor(tag: string): string {
  if (/^zh-(Hant|TW|HK|MO)\b/.test(tag)) return 'zh-Hant';
  return /^n[no]\b/.test(tag) ? 'nb' : tag.split('-')[0];
}

/** What the page has registered for a region, and then for its language. */
function registeredUnder(tag: string): Registered[] {
  return [tag, tag.split('-')[0]].map(registeredFor).filter((each) => each !== undefined);
}

/** A message's wording for a count. What a page gave may be no message at all. */
function wording(message: Message | undefined, tag: string, count: unknown): string | undefined {
  if (message && typeof message === 'object') {
    const plural = PLAIN_ENGLISH.test(tag)
      ? count === 1
        ? 'one'
        : 'other'
      : new Intl.PluralRules(tag).select(Number(count));
    message = message[plural] ?? message.other;
  }
  return typeof message === 'string' ? message : undefined;
}

/** Follows the nearest `lang`, loads its texts, and formats them. */
export class Language implements ReactiveController {
  /** The language of the texts: the page's, or `en` when there are none in that. */
  tag = 'en';
  /** The nearest `lang`, as the author wrote it. */
  pageTag?: string;
  loading = false;
  readonly #host: ReactiveElement;
  readonly #settings: { readonly messages: Overrides | null };
  readonly #shared: Texts;
  readonly #owner: Owner;
  readonly #refresh = (): unknown => this.#load();
  #translation?: Translation;
  #registered: Registered[] = [];
  #failed = false;
  #given?: string;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement, settings: { readonly messages: Overrides | null }, shared: Texts, owner: Owner) {
    this.#host = host;
    this.#settings = settings;
    this.#shared = shared;
    this.#owner = owner;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#follow());
    for (const element of lineage(this.#host)) this.#observer.observe(element, { attributeFilter: ['lang'] });
    document.addEventListener(TRANSLATION_ADDED, this.#refresh);
    this.#follow();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    document.removeEventListener(TRANSLATION_ADDED, this.#refresh);
  }

  /** Speaks this language, whatever the page's is. */
  use(tag: string | undefined): void {
    if (tag === this.#given) return;
    this.#given = tag;
    this.#follow();
  }

  retry(): void {
    if (this.#failed) this.#load();
  }

  /** `owner` is for a text that belongs to another element, or to a deck. */
  text(key: string, values: Values = {}, { tag, texts }: Owner = this.#owner): string {
    const own = texts?.[key];
    let message: string | undefined;
    const consult = (source: Texts | null | undefined, language = this.tag): unknown =>
      (message ??= wording(source?.[key], language, values.count));
    consult(this.#settings.messages as Texts | null);
    for (const registered of this.#registered) [tag, ''].forEach((game) => consult(registered[game]));
    consult(this.#translation?.[own === undefined ? 'shared' : tag]);
    consult(own === undefined ? this.#shared : texts, 'en');
    return (message ?? key).replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number, digits?: number): string {
    if (PLAIN_ENGLISH.test(this.tag)) return digits === undefined ? String(value) : value.toFixed(digits);
    return value.toLocaleString(this.tag, {
      useGrouping: false,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  }

  #follow(): void {
    this.pageTag =
      this.#given ??
      lineage(this.#host)
        .map((element) => element.getAttribute('lang') ?? undefined)
        .find((lang) => lang !== undefined);
    this.#load();
  }

  async #load(): Promise<void> {
    const { pageTag } = this;
    const tag = wellFormed(pageTag ?? '') ?? 'en';
    const [language] = tag.split('-');
    const load = TRANSLATIONS[translationFor(tag)] ?? TRANSLATIONS[language];
    this.#failed = false;
    this.loading = Boolean(load) && !this.#host.hasUpdated;
    const loaded = load && (await load().catch(() => undefined));
    if (pageTag !== this.pageTag) return;
    this.loading = false;
    this.#failed = Boolean(load) && !loaded;
    this.#translation = loaded?.default;
    this.tag = loaded || language === 'en' || registeredUnder(tag).length ? tag : 'en';
    this.#registered = registeredUnder(this.tag);
    this.#host.requestUpdate();
  }
}
