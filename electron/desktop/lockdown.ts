import { app, session, shell, type Session } from 'electron';
import { APP_ORIGIN } from '#shared/ipc/bridge.ts';
import { attempt } from '../background.ts';

const devServer = app.isPackaged ? undefined : process.env.VITE_DEV_SERVER_URL;

export const START_URL = devServer ? new URL('/', devServer).href : `${APP_ORIGIN}/`;

const reachable = [START_URL, START_URL.replace(/^http/, 'ws'), `${APP_ORIGIN}/`, 'devtools://'];

export function isOwnPage(url: string): boolean {
  return url.startsWith(START_URL);
}

function openOutside(url: string): void {
  if (/^(?:https|mailto):/.test(url)) void attempt('Opening a link', shell.openExternal(url));
}

const confined = new WeakSet<Session>();

function denyExtras(target: Session): void {
  target.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  target.setPermissionCheckHandler(() => false);
  // It would download its dictionaries from a third party.
  target.setSpellCheckerEnabled(false);
  target.setSpellCheckerLanguages([]);
  target.on('will-download', (event) => event.preventDefault());
}

/** No downloads or permissions, for a session of remote pages. Its windows must guard their own navigation. */
export function confine(remote: Session): Session {
  denyExtras(remote);
  confined.add(remote);
  return remote;
}

/** No network, navigation, popups, downloads or permissions. Call it before the first window is made. */
export function lockDown(): void {
  const { defaultSession } = session;
  denyExtras(defaultSession);
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !reachable.some((prefix) => url.startsWith(prefix)) });
  });

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-attach-webview', (event) => event.preventDefault());
    if (confined.has(contents.session)) return;
    // WebRTC heeds neither the page's policy nor the filter on requests.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === contents.getURL();
      if (isReload) return;
      event.preventDefault();
      if (event.isMainFrame) openOutside(event.url);
    });
    contents.setWindowOpenHandler(({ url }) => {
      openOutside(url);
      return { action: 'deny' };
    });
  });
}
