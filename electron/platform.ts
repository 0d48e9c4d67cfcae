import type { NativeNotice } from './alerts/alerts.ts';
import type { Reach, Venue } from './marketplace/venue.ts';
import type { Keychain } from './storage/keychain.ts';
import type { Settings } from './storage/settings.ts';
import type { UpdateSource } from './updates/source.ts';

/** What the terminal needs of the desktop. Only `main.ts`, `preload.ts` and `desktop/` import Electron. */
export interface Platform {
  readonly home: string;
  readonly version: string;
  readonly settings: Settings;
  readonly keychain: Keychain;
  readonly venue: Venue;
  /** The way to a hosted marketplace or a sign-in provider. Without one, it is direct. */
  readonly reach?: Reach;
  /** The address in `CIMAISE_SERVER`, which wins over the settings. */
  readonly serverOverride?: string | undefined;
  /** Quits in good order, and starts again. */
  readonly restart: () => void;
  readonly updateSource: UpdateSource;
  /** The script of `workers/NAME.ts`. */
  readonly workerFile: (name: string) => string;
  /** The page that verifies an evidence archive from disk. */
  readonly verifierFile: string;
  /** The window has drawn its first page. */
  readonly painted?: () => void;
  /** The country of the system's formats, as `DE`. Empty when it names none. */
  readonly region: () => string;
  /** Puts text on the clipboard. */
  readonly copy: (text: string) => void | Promise<void>;
  /** Shows one of the system's notifications. */
  readonly notify: (notice: NativeNotice) => void;
  /** Opens a page in the system's browser. */
  readonly openExternal: (url: string) => Promise<void>;
  /** Shows the card page in a window of its own. Ends when the member, or `close`, has closed it. */
  readonly showPaymentPage: (url: string, close: AbortSignal) => Promise<void>;
  /** The answer has the extension of `fileName`. Undefined if the member cancels. */
  readonly askWhereToSave: (fileName: string) => Promise<string | undefined>;
  /** `kind` names the files offered. Undefined if the member cancels. */
  readonly askForFile: (kind: string, extensions: readonly string[]) => Promise<string | undefined>;
  /** Hands a file to the system's program for it. False if there is none. */
  readonly openFile: (file: string) => Promise<boolean>;
}
