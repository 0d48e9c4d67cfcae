import { useLayoutEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { rowsOnView, scrolledTo, topFor, type Position } from './scroll-window.ts';

interface ScrollWindow extends ReturnType<typeof rowsOnView> {
  readonly onScroll: () => void;
  readonly onScrollEnd: () => void;
}

/** The rows near the view of a scroller, in a list of any length. It goes back to the top when `subject` changes. */
export function useScrollWindow(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  subject: string,
): ScrollWindow {
  const [view, setView] = useState(0);
  const [position, setPosition] = useState<Position & { subject?: string }>({ top: 0, offset: 0 });
  const geometry = { count, rowHeight, view };
  const current = position.subject === subject ? position : { top: 0, offset: 0 };

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setView(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [scroller]);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [scroller, subject]);

  return {
    ...rowsOnView(current, geometry),
    onScroll() {
      const next = scrolledTo(scroller.current?.scrollTop ?? 0, current, geometry);
      flushSync(() => setPosition({ ...next, subject }));
    },
    // Steps move the scrollbar further than their share, so it is put back once they stop. No row moves.
    onScrollEnd() {
      const element = scroller.current;
      const top = topFor(current.offset, geometry);
      if (!element || Math.abs(top - current.top) < 1) return;
      element.scrollTo({ top });
      flushSync(() => setPosition({ top: element.scrollTop, offset: current.offset, subject }));
    },
  };
}
