import type { GameEventMap, GameTag, OwnElements } from '../shell/game/events.js';
import type { GameElement } from '../shell/game-element.js';
import type { Elements as BuiltIn } from '../generated/types.js';

/** By tag: the kit's elements, and the outside games that the program has declared. */
export type Elements = BuiltIn & OwnElements;

/** Numbers and lists may also be given as they are in an attribute. */
type Loose<Value> = Value | null | (Value extends number ? string : never);

type Settable<Element> = Exclude<keyof Element & string, Exclude<keyof GameElement, 'muted'>>;

/** What a framework may pass to an element. */
export type Props<Element> = { [Name in Settable<Element>]?: Loose<Element[Name]> };

/** An element's events, if it is a game. */
export type Listeners<Tag extends keyof Elements> = Tag extends GameTag
  ? { [Type in keyof GameEventMap]: (event: GameEventMap<Tag>[Type]) => void }
  : Record<never, never>;
