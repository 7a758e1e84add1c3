/** Each card keeps its animation: Chromium restyles more slowly for every finished one that it has yet to collect. */
const deals = new WeakMap<Element, Animation>();

/** The way from a card's place to the middle of the board. CSS works it out, so nothing is measured. */
function towardsCentre(position: number): string {
  const column = `mod(${position}, var(--_columns))`;
  const row = `round(down, ${position} / var(--_columns), 1)`;
  const across = `((var(--_columns) - 1) / 2 - ${column}) * var(--_direction, 1)`;
  return `calc(${across} * 100%) calc(((var(--_rows) - 1) / 2 - ${row}) * 100%)`;
}

/** Moves each card's visible body from the middle of the board to its place. The buttons themselves stay put. */
export function dealFromCentre(root: ParentNode, duration: number, delay = 0): void {
  if (prefersStillness()) return;
  root.querySelectorAll('.body').forEach((body, position) => {
    // Cards that have been on show during a delay gather first.
    const gathered = { translate: towardsCentre(position), scale: 0.6, offset: delay ? 0.4 : 0, easing: 'ease-out' };
    const deal = deals.get(body) ?? body.animate([gathered], { duration, delay });
    deals.set(body, deal);
    deal.currentTime = 0;
    deal.play();
  });
}

/** jsdom has no `matchMedia`, and no animations either. */
export function prefersStillness(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches !== false || !Element.prototype.animate;
}
