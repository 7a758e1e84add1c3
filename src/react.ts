// Opt-in JSX types for React 19: import type {} from 'playtag/react';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Elements, Listeners, Props } from './types/props.js';

/** React listens for a custom element's event through `on` and the event's exact name: `ongame-end`. */
type Tags = {
  [Tag in keyof Elements]: DetailedHTMLProps<HTMLAttributes<Elements[Tag]>, Elements[Tag]> &
    Props<Elements[Tag]> & { [Type in keyof Listeners<Tag> & string as `on${Type}`]?: Listeners<Tag>[Type] };
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
