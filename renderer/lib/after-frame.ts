/** Ends in a task of its own, once the next frame is drawn. A hidden window has no frames. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
