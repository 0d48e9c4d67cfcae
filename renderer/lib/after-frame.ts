import { useEffect, useState } from 'react';

/** Ends in a task of its own, once the next frame is drawn. A hidden window has no frames. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** False until the component has been on screen for a frame, so that what is slow and secondary can follow it. */
export function useDrawn(): boolean {
  const [drawn, setDrawn] = useState(false);
  useEffect(() => void afterFrame().then(() => setDrawn(true)), []);
  return drawn;
}
