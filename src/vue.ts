// Opt-in template types for Vue 3: import type {} from 'playtag/vue';
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { ClickyDeck, GameLeaderboard, MemoryGrid, ReflexPad, SimonBoard } from './playtag.js';
import type { Listeners, Props } from './props.js';

/** Vue's template checker reads props and events from these two fields. They do not exist at run time. */
type Tag<Element, Events extends Record<string, (event: never) => void> = Record<never, never>> = new () => Element & {
  $props: HTMLAttributes & Props<Element> & PublicProps;
  $emit: EmitFn<Events>;
};

declare module 'vue' {
  interface GlobalComponents {
    'simon-board': Tag<SimonBoard, Listeners<'simon-board'>>;
    'memory-grid': Tag<MemoryGrid, Listeners<'memory-grid'>>;
    'clicky-deck': Tag<ClickyDeck, Listeners<'clicky-deck'>>;
    'reflex-pad': Tag<ReflexPad, Listeners<'reflex-pad'>>;
    'game-leaderboard': Tag<GameLeaderboard>;
  }
}
