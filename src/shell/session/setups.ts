import { sameDeal, termsKey, type Rules, type Setup, type State, type Terms } from '../../core/rules.js';
import { allOf } from '../../core/values.js';
import type { Definition } from '../game/definition.js';
import type { Attachment, Obstacle } from '../game/feature.js';
import type { Settings } from '../element/settings.js';

/** What an element's settings and features allow to be played just now. */
export class Setups<S extends State> {
  /** Attributes and children may still be on their way until the element has been in a page. */
  open = false;
  readonly rules: Rules<S>;
  readonly #variants: Record<string, object | undefined>;
  readonly #settings: Settings;
  readonly #attachments: Attachment<unknown>[];

  constructor({ rules, variants }: Definition<S>, settings: Settings, attachments: Attachment<unknown>[]) {
    this.rules = rules;
    this.#variants = { '': {}, ...variants };
    this.#settings = settings;
    this.#attachments = attachments;
  }

  get variants(): string[] {
    return Object.keys(this.#variants);
  }

  /** Every feature is asked, so that their downloads run side by side. */
  obstacle(): Obstacle {
    return this.open ? this.#attachments.map((each) => each.obstacle?.()).find(Boolean) : 'loading';
  }

  terms(variant = ''): Terms {
    const asked: Terms = { options: this.#settings.resolve(this.rules.options) };
    const terms = this.#attachments.reduce((sofar, each) => each.terms?.(sofar) ?? sofar, asked);
    return { ...terms, options: { ...terms.options, ...this.#variants[variant] } };
  }

  setup(seed: string, variant = ''): Setup {
    const bare: Setup = { seed, ...this.terms(variant) };
    return this.#attachments.reduce((sofar, each) => each.deal?.(sofar) ?? sofar, bare);
  }

  /** Returns a promise if something has to load before the setup can be shown. */
  prepare(setup: Setup): Promise<unknown> | undefined {
    return allOf(this.#attachments.map((each) => each.prepare?.(setup)));
  }

  /** Returns a promise if the game that was prepared last lacks something that it could be shown without. */
  pending(): Promise<unknown> | undefined {
    return allOf(this.#attachments.map((each) => each.pending?.()));
  }

  /** The variant that has these terms, if any. */
  variantOf(played: Terms): string | undefined {
    const key = termsKey(this.rules, played);
    return this.variants.find((variant) => termsKey(this.rules, this.terms(variant)) === key);
  }

  /** This deals, which takes time with a large deck. */
  couldDeal(played: Setup): boolean {
    const variant = this.variantOf(played);
    return variant !== undefined && sameDeal(this.setup(played.seed, variant), played);
  }
}
