import { BrowserWindow, session, type Event, type Session } from 'electron';
import { Refusal } from '#shared/failures/failure.ts';
import { attempt } from '../background.ts';
import { isPaymentPage, mayLoad } from '../payments/addresses.ts';
import { confine } from './lockdown.ts';

/** With no `persist:` prefix, it lives in memory only. */
const PARTITION = 'payment';

let partition: Session | undefined;

/**
 * Shows the marketplace's card page, which runs the provider's scripts, apart from all that the terminal knows.
 * Ends when the window closes, whoever closes it.
 */
export function showPaymentPage(parent: BrowserWindow, url: string, close: AbortSignal): Promise<void> {
  const { origin } = new URL(url);
  const own = (partition ??= confine(session.fromPartition(PARTITION, { cache: false })));
  own.webRequest.onBeforeRequest((request, answer) => {
    const allowed = request.resourceType === 'mainFrame' ? isPaymentPage : mayLoad;
    answer({ cancel: !allowed(request.url, origin) });
  });

  const window = new BrowserWindow({
    parent,
    modal: true,
    title: parent.getTitle(),
    width: 520,
    height: Math.min(720, parent.getContentBounds().height),
    useContentSize: true,
    minimizable: false,
    maximizable: false,
    fullscreenable: false,
    backgroundColor: parent.getBackgroundColor(),
    webPreferences: { session: own, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.removeMenu();
  const { webContents } = window;
  // Not `close`, which the page could refuse.
  const shut = (): void => {
    if (!window.isDestroyed()) window.destroy();
  };
  const guard = (event: Event<{ url: string; isMainFrame: boolean }>): void => {
    if (!(event.isMainFrame ? isPaymentPage : mayLoad)(event.url, origin)) event.preventDefault();
  };
  webContents.on('will-frame-navigate', guard);
  webContents.on('will-redirect', guard);
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-prevent-unload', (event) => event.preventDefault());
  webContents.on('render-process-gone', shut);
  // On macOS a modal window is a sheet, which has no button to close it.
  webContents.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && key === 'Escape') setImmediate(shut);
  });
  close.addEventListener('abort', shut);

  return new Promise((resolve, reject) => {
    window.once('closed', () => {
      void attempt('Clearing the payment page’s data', own.clearStorageData());
      resolve();
    });
    window.loadURL(url).catch((error: unknown) => {
      // The page has moved on before it finished loading, which is no failure.
      if (error instanceof Error && 'code' in error && error.code === 'ERR_ABORTED') return;
      if (!window.isDestroyed()) reject(new Refusal('offline'));
      shut();
    });
  });
}
