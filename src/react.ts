// Opt-in JSX types for React 19: import type {} from 'playtag/react';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ClickyDeck, GameLeaderboard, MemoryGrid, ReflexPad, SimonBoard } from './playtag.js';
import type { Listeners, Props } from './props.js';
import type { GameTag } from './shell/events.js';

type ElementProps<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Props<Element>;

/** React listens for a custom element's event through `on` and the event's exact name: `ongame-end`. */
type GameProps<Element, Tag extends GameTag> = ElementProps<Element> & {
  [Type in keyof Listeners<Tag> as `on${Type}`]?: Listeners<Tag>[Type];
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'simon-board': GameProps<SimonBoard, 'simon-board'>;
      'memory-grid': GameProps<MemoryGrid, 'memory-grid'>;
      'clicky-deck': GameProps<ClickyDeck, 'clicky-deck'>;
      'reflex-pad': GameProps<ReflexPad, 'reflex-pad'>;
      'game-leaderboard': ElementProps<GameLeaderboard>;
    }
  }
}
