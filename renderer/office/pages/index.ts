import type { OfficePage } from '../lib/page.ts';
import { waitingPages } from './waiting/index.ts';

/** Every screen. Each says for itself where it stands in the menu. */
export const pages: readonly OfficePage[] = [
  // One folder to a line.
  ...waitingPages,
];
