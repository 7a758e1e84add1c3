import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Status } from '../game/view.js';

/** Gives a function that draws one element's status. */
export function statusLine(): (status: Status, pageLanguage: string | undefined) => unknown {
  let lastKey = '';
  let again = false;
  return ({ text, mood, quiet, authored, quotesCards, key }, pageLanguage) => {
    // The same words keep their node, and a change of class plays their animation again.
    if (String(key) !== lastKey) [lastKey, again] = [String(key), !again];
    const classes = mood ? `filled ${mood} ${again ? 'again' : ''}` : quiet || authored ? 'quiet' : '';
    const lang = authored ? pageLanguage : undefined;
    return keyed(
      text,
      html`<p
        class=${classes}
        part="message"
        lang=${lang ?? nothing}
        translate=${authored || quotesCards ? 'no' : nothing}
      >
        ${text}
      </p>`,
    );
  };
}
