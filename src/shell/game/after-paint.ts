/** Calls `work` in the frame after the next, so that it does not hold up a press. jsdom has no frames, and so no wait. */
export function afterPaint(work: () => void): void {
  if ('requestAnimationFrame' in globalThis) requestAnimationFrame(() => requestAnimationFrame(work));
  else queueMicrotask(work);
}
