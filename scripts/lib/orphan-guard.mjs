// Preloaded into the server, so that it stops even when its launcher is killed outright.
import { isMainThread } from 'node:worker_threads';
import { stopWithParent } from './orphans.mjs';

if (isMainThread) stopWithParent();
