import { app } from 'electron';
import { LINK_SCHEME, pathOfLink } from '#shared/rules/reset-link.ts';
import { bringForward } from './window.ts';

/**
 * Catches `cimaise://` links, which hold tokens and so are never logged. Call it before the app is ready: macOS sends
 * the link that launched it only then. The latest one waits until the returned function is given a listener.
 */
export function catchLinks(): (open: (path: string) => void) => void {
  let waiting: string | undefined;
  let deliver = (path: string): void => {
    waiting = path;
  };
  const receive = (candidates: readonly string[]): void => {
    const path = candidates.map((candidate) => pathOfLink(candidate)).findLast(Boolean);
    if (path) deliver(path);
  };

  // A development run would register the bare Electron binary for the whole system.
  if (app.isPackaged) app.setAsDefaultProtocolClient(LINK_SCHEME);
  receive(process.argv);
  app.on('second-instance', (_event, argv) => receive(argv));
  app.on('open-url', (event, url) => {
    event.preventDefault();
    receive([url]);
    bringForward();
  });

  return (open) => {
    deliver = open;
    if (waiting) open(waiting);
  };
}
