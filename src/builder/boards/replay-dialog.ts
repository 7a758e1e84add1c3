import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { TAGS } from '../../player/kinds.js';
import type { Replay } from '../../publishing/boards.js';
import { icon } from '../ui/icons.js';
import { counted } from '../words.js';

export interface Watched extends Replay {
  who: string;
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

function renderFacts({ record: { moves, durationMs }, serverMs }: Replay): TemplateResult {
  const clock = serverMs === undefined ? '' : ` The server timed ${seconds(serverMs)}, pauses included.`;
  return html`<p>
    ${counted(moves.length, 'move')} in ${seconds(durationMs)}.${clock}
    <small>A program can play well too. Look for an even rhythm, and for finding cards that were never turned.</small>
  </p>`;
}

/** `show` is told when it is to begin again, or to go. */
export function renderReplay(watched: Watched | undefined, show: (watched?: Watched) => void): unknown {
  if (!watched) return nothing;
  const begin = ({ target }: Event): unknown =>
    (target as HTMLIFrameElement).contentWindow?.dispatchEvent(new CustomEvent('playtag-show', { detail: watched }));
  const open = (dialog?: Element): unknown =>
    dialog && queueMicrotask(() => (dialog as HTMLDialogElement).open || (dialog as HTMLDialogElement).showModal());
  const screen = TAGS.some((tag) => tag === watched.record.game)
    ? keyed(watched, html`<iframe src="/replay.html" title="Replay" tabindex="-1" @load=${begin}></iframe>`)
    : html`<p class="doubt">This page cannot show a game of your own.</p>`;
  return html`<dialog class="pupil replay" aria-labelledby="watched" ${ref(open)} @close=${() => show()}>
    <form method="dialog"><button class="plain" aria-label="Close">${icon('remove')}</button></form>
    <h3 id="watched"><bdi>${watched.who}</bdi></h3>
    ${screen}
    <div class="turnout">${renderFacts(watched)}<button @click=${() => show({ ...watched })}>Watch again</button></div>
  </dialog>`;
}
