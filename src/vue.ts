// Opt-in template types for Vue 3: import type {} from 'playtag/vue';
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { Elements, Listeners, Props } from './types/props.js';

/** Vue's template checker reads props and events from these two fields. They do not exist at run time. */
type Tags = {
  [Tag in keyof Elements]: new () => Elements[Tag] & {
    $props: HTMLAttributes & Props<Elements[Tag]> & PublicProps;
    $emit: EmitFn<Listeners<Tag>>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}
