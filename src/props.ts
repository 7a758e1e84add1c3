import type { LitElement } from 'lit';
import type { GameEventMap, GameTag } from './shell/events.js';

type NotSettable =
  | keyof LitElement
  | 'phase'
  | 'score'
  | 'best'
  | 'record'
  | 'error'
  | 'beat'
  | 'start'
  | 'pause'
  | 'resume'
  | 'reset'
  | 'formResetCallback';

/** Numbers and lists may also be given as they are in an attribute. */
type Loose<Value> = Value | null | (Value extends number ? string : never);

/** What a framework may pass to an element. */
export type Props<Element> = { [Name in Exclude<keyof Element & string, NotSettable>]?: Loose<Element[Name]> };

export type Listeners<Tag extends GameTag> = { [Type in keyof GameEventMap]: (event: GameEventMap<Tag>[Type]) => void };
