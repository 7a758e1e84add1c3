import type { ElementTexts } from '../generated/texts.js';
import type * as shared from './en.js';

/** A text with `{name}` placeholders, or one for each plural category of its `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

type KeysOf<Group> = Group extends unknown ? keyof Group : never;

/** The key of a text in one of the kit's own elements. */
export type MessageKey = KeysOf<(typeof shared)[keyof typeof shared] | ElementTexts>;

export type Messages = Record<MessageKey, Message>;

/** Texts by key. */
export type Texts = Partial<Record<string, Message>>;

/** The same, with the kit's own keys for an editor to offer. */
export type Overrides = Partial<Messages> | Texts;

/** A language. Each element's own texts are under its tag, so that two games can use one key in different senses. */
export type Translation = Partial<Record<string, Texts>> & { shared: Texts };

/** What gets each language, by the name of its file. */
export type Loaders = Record<string, (() => Promise<{ default: Translation }>) | undefined>;
