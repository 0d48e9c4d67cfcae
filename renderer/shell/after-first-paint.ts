import { useEffect } from 'react';
import { afterFrame } from '../lib/after-frame.ts';
import { run } from '../lib/bridge.ts';
import { booksBeingRead } from '../lib/queries.ts';
import { terminalState } from '../lib/terminal.ts';
import { pagesOf, sectionOf } from './pages.ts';

async function finishStarting(): Promise<void> {
  await booksBeingRead();
  await afterFrame();
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 100 }));
  await run('terminal.painted', {});
  for (const page of [
    ...(terminalState().member ? pagesOf('rail').flatMap(sectionOf) : []),
    ...pagesOf('main'),
  ]) {
    await new Promise((resolve) => requestIdleCallback(resolve));
    await page.load();
  }
}

/** Tells the main process once the first page has its figures, then loads the menus' pages whenever the window is idle. */
export function AfterFirstPaint(): null {
  // A page that fails to load says so when it is opened.
  useEffect(() => void finishStarting().catch(() => undefined), []);
  return null;
}
