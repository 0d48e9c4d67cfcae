import type { Holding, PaintingLabel } from '#shared/ipc/books.ts';
import { PARTS_PER_CM2 } from '#shared/parts.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** In pixels. `patch` has the area of the member's parts. */
export interface Hung extends Size {
  readonly holding: Holding;
  readonly patch: Size;
}

/** The most pixels that a painting takes. */
const ROOM = { width: 420, height: 260 };
const LONGEST_RULER_PX = 160;
const RULERS_CM = [500, 200, 100, 50, 20, 10, 5, 2];

/** Books that were last synced before sizes were kept still give the area. */
function sizeOf({ dimension, total_part }: PaintingLabel): Size {
  const side = Math.sqrt(total_part / PARTS_PER_CM2);
  return dimension ?? { width: side, height: side };
}

/** Gives every painting one scale: the greatest at which each has room. */
export function hang(holdings: readonly Holding[]): { works: Hung[]; ruler: { cm: number; width: number } } {
  const scale = holdings
    .map(({ painting }) => sizeOf(painting))
    .reduce((least, size) => Math.min(least, ROOM.width / size.width, ROOM.height / size.height), Infinity);
  const works = holdings.map((holding) => {
    const size = sizeOf(holding.painting);
    const [width, height] = [size.width * scale, size.height * scale];
    const side = Math.sqrt(holding.quantity / holding.painting.total_part);
    return { holding, width, height, patch: { width: width * side, height: height * side } };
  });
  const cm = RULERS_CM.find((length) => length * scale <= LONGEST_RULER_PX) ?? 1;
  return { works, ruler: { cm, width: cm * scale } };
}
