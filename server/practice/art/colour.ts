import { cycle } from './chance.ts';

/** 0xRRGGBB: a plain number, because the brushes mix colours once per pixel. */
export type Colour = number;

const WHITE = 0xffffff;
export const BLACK = 0x000000;

export function clamp(value: number): number {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}

/** `share` must lie in 0..1. Red and blue are weighted together, in one multiplication. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const weight = (share * 256) | 0;
  const rest = 256 - weight;
  const redBlue = Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, weight);
  const green = (from & 0xff00) * rest + (to & 0xff00) * weight;
  return ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}

/** Lightens towards 1, darkens towards -1. */
export function shade(colour: Colour, amount: number): Colour {
  return mix(colour, amount > 0 ? WHITE : BLACK, Math.abs(amount));
}

/** The colour at `position` (0..1) along evenly spaced stops. */
export function ramp(stops: readonly Colour[], position: number): Colour {
  const at = clamp(position) * (stops.length - 1);
  return mix(cycle(stops, at), cycle(stops, at + 1), at % 1);
}

export function css(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
