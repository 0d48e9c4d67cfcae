import { z } from 'zod';

const rectangle = z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) });
export type Rectangle = z.output<typeof rectangle>;

/** The window as it was left. `bounds` are those that it has when it is not maximised. */
export const placement = z.object({ bounds: rectangle, maximized: z.boolean() });
export type Placement = z.output<typeof placement>;

/** How much of the title bar must be on a display for the window to be dragged by it. */
const GRIP = { width: 120, height: 24 };

function canBeGripped({ x, y, width }: Rectangle, area: Rectangle): boolean {
  const across = Math.min(x + width, area.x + area.width) - Math.max(x, area.x);
  // Some systems put a window's invisible border just above the display.
  return across >= GRIP.width && y > area.y - GRIP.height && y + GRIP.height <= area.y + area.height;
}

/** The bounds as they are if a display still shows them; otherwise fitted and centred on the primary one. */
export function onScreen(bounds: Rectangle, areas: readonly Rectangle[], primary: Rectangle): Rectangle {
  if (areas.some((area) => canBeGripped(bounds, area))) return bounds;
  const width = Math.min(bounds.width, primary.width);
  const height = Math.min(bounds.height, primary.height);
  return {
    x: primary.x + Math.floor((primary.width - width) / 2),
    y: primary.y + Math.floor((primary.height - height) / 2),
    width,
    height,
  };
}
