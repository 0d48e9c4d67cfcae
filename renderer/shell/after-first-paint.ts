import { useEffect } from 'react';
import { afterFrame } from '../lib/after-frame.ts';
import { run } from '../lib/bridge.ts';
import { terminalState } from '../lib/terminal.ts';
import { pagesOf, sectionOf } from './pages.ts';

async function finishStarting(): Promise<void> {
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

/** Tells the main process of the first paint, then loads the menus' pages whenever the window is idle. */
export function AfterFirstPaint(): null {
  // A page that fails to load says so when it is opened.
  useEffect(() => void finishStarting().catch(() => undefined), []);
  return null;
}
