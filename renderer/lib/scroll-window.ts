/** Chromium cannot lay out a box over some 33 million device pixels, and scrolls coarsely well before that. */
export const MAX_HEIGHT = 4_000_000;
const OVERSCAN = 8;

export interface Geometry {
  readonly count: number;
  readonly rowHeight: number;
  /** The height on view. */
  readonly view: number;
}

/** `top` is the scroller's position; `offset` is where it would be if every row had its full height. */
export interface Position {
  readonly top: number;
  readonly offset: number;
}

/** How far the scroller can go, and how far the list can. */
function ranges({ count, rowHeight, view }: Geometry): [number, number] {
  const full = count * rowHeight;
  return [Math.max(0, Math.min(full, MAX_HEIGHT) - view), Math.max(0, full - view)];
}

/** Near each end, the scroller and the list move as one, so that they reach it together. */
const EDGE = 20_000;

function stretch(value: number, from: number, to: number): number {
  if (from === to || value <= EDGE) return value;
  if (value >= from - EDGE) return to - (from - value);
  return EDGE + ((value - EDGE) * (to - 2 * EDGE)) / (from - 2 * EDGE);
}

/** The scroller's position that stands for this offset. */
export function topFor(offset: number, geometry: Geometry): number {
  const [short, long] = ranges(geometry);
  return stretch(offset, long, short);
}

/**
 * Where a list is once its scroller has moved to `top`. In a list too tall for the browser, a step of the wheel or
 * of a key still moves pixel for pixel, and skips no row; a longer jump, as of the scrollbar, goes in proportion.
 */
export function scrolledTo(top: number, before: Position, geometry: Geometry): Position {
  const [short, long] = ranges(geometry);
  const step = top - before.top;
  const stepped = short < long && Math.abs(step) <= 2 * geometry.view && top > 0 && top < short;
  return { top, offset: stepped ? before.offset + step : stretch(top, short, long) };
}

/** The rows to draw, and the heights of the gaps that stand for the others. */
export function rowsOnView(
  { top, offset }: Position,
  { count, rowHeight, view }: Geometry,
): { first: number; length: number; above: number; below: number } {
  const height = Math.min(count * rowHeight, MAX_HEIGHT);
  const shift = Math.max(0, Math.min(offset - top, count * rowHeight - height));
  const start = Math.min(top, Math.max(0, height - view)) + shift;
  const first = Math.max(Math.floor(start / rowHeight) - OVERSCAN, Math.ceil(shift / rowHeight));
  const end = Math.min(
    Math.ceil((start + view) / rowHeight) + OVERSCAN,
    Math.floor((height + shift) / rowHeight),
  );
  return {
    first,
    length: end - first,
    above: first * rowHeight - shift,
    below: height + shift - end * rowHeight,
  };
}
