import type { Layout } from './layout.js';

export interface Timing {
  duration: number;
  delay: number;
  rate: number;
}

/** Each card keeps one animation, which stays in effect, so that playing it again needs no new style or layout. */
const deals = new WeakMap<Element, { animation: Animation; translate: string }>();

/** The way from a card's place to the middle of the board, in cards. */
function towardsCentre(position: number, { columns, rows }: Layout, direction: number): string {
  const across = (columns - 1) / 2 - (position % columns);
  const down = (rows - 1) / 2 - Math.floor(position / columns);
  return `${across * direction * 100}% ${down * 100}%`;
}

/** Moves each card's visible body from the middle of the board to its place. The buttons themselves stay put. */
export function dealFromCentre(root: ParentNode, layout: Layout, direction: number, timing: Timing): void {
  root.querySelectorAll('.body').forEach((body, position) => {
    const translate = towardsCentre(position, layout, direction);
    const last = deals.get(body);
    const animation = last?.animation ?? body.animate([], { ...timing, fill: 'forwards' });
    // Cards that have been on show during a delay gather first.
    const gathered = { translate, scale: 0.6, offset: timing.delay ? 0.4 : 0, easing: 'ease-out' };
    if (translate !== last?.translate) (animation.effect as KeyframeEffect).setKeyframes([gathered]);
    deals.set(body, { animation, translate });
    animation.playbackRate = timing.rate;
    animation.currentTime = 0;
    animation.play();
  });
}

/** jsdom has no `matchMedia`, and no animations either. */
export function prefersStillness(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches !== false || !Element.prototype.animate;
}
