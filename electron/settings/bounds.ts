import type { Rectangle } from '#shared/ipc/windows.ts';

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

const FIRST_SIZE = { width: 1200, height: 760 };
const CASCADE = 32;

/** Where a new window goes: on a display that the main one is not on, if any, and a step from the `others` before it. */
export function besideMain(main: Rectangle, areas: readonly Rectangle[], others: number): Rectangle {
  const [x, y] = [main.x + main.width / 2, main.y + main.height / 2];
  const holdsMain = (area: Rectangle): boolean =>
    x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
  const area = areas.find((each) => !holdsMain(each)) ?? areas[0] ?? main;
  const corner = holdsMain(area) ? main : area;
  const width = Math.min(FIRST_SIZE.width, area.width);
  const height = Math.min(FIRST_SIZE.height, area.height);
  const step = CASCADE * (others + 1);
  return {
    x: Math.max(area.x, Math.min(corner.x + step, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(corner.y + step, area.y + area.height - height)),
    width,
    height,
  };
}
