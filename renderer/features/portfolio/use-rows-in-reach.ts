import { useCallback, useDeferredValue, useState, type RefCallback } from 'react';
import { useDrawn } from '#renderer/lib/after-frame.ts';

const FIRST_FRAME = 12;
const BATCH = 40;

/** How many rows of a scrolling table to draw. More follow whenever the one given `lastRow` comes into view. */
export function useRowsInReach(): { drawn: number; lastRow: RefCallback<HTMLElement> } {
  const [reach, setReach] = useState(BATCH);
  const drawn = useDeferredValue(useDrawn() ? reach : FIRST_FRAME);
  const lastRow = useCallback(
    (row: HTMLElement) => {
      const observer = new IntersectionObserver((entries) => {
        if (drawn === reach && entries.some(({ isIntersecting }) => isIntersecting)) setReach(reach + BATCH);
      });
      observer.observe(row);
      return () => observer.disconnect();
    },
    [drawn, reach],
  );
  return { drawn, lastRow };
}
