import type * as english from './en.js';

/** A text with `{name}` placeholders, or one for each plural category of its `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type MessageKey = { [Group in keyof typeof english]: keyof (typeof english)[Group] }[keyof typeof english];

/** A whole language. */
export type Messages = Record<MessageKey, Message>;
