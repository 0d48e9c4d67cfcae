import { colourists } from './artists/colourists.ts';
import { geometers } from './artists/geometers.ts';
import { gesturalists } from './artists/gesturalists.ts';
import type { PracticeArtist } from './types.ts';

export const practiceArtists: readonly PracticeArtist[] = [...colourists, ...geometers, ...gesturalists];
