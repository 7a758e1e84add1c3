/** Calls `work` once the next frame has been drawn, so that it does not hold up a press. jsdom has no frames. */
export function afterPaint(work: () => void): void {
  globalThis.requestAnimationFrame?.(() => setTimeout(work));
}
