import path from 'node:path';
import type { Preferences } from '#shared/ipc/state.ts';
import { fill } from '#shared/text.ts';
import { Membership } from './account/membership.ts';
import type { NativeNotice } from './alerts/alerts.ts';
import { watchForAlerts } from './alerts/watch.ts';
import { attempt } from './background.ts';
import { clearScratch } from './copies/scratch.ts';
import { Exports } from './exports/exports.ts';
import { Live } from './live/live.ts';
import { Connection } from './marketplace/connection.ts';
import { KeptAnswers } from './marketplace/kept-answers.ts';
import { Media } from './marketplace/media.ts';
import type { Reach, Venue } from './marketplace/venue.ts';
import { State } from './state.ts';
import type { Keychain } from './storage/keychain.ts';
import type { Settings } from './storage/settings.ts';
import { texts } from './texts.ts';
import { Updates, type UpdateSource } from './updates/updates.ts';

/** What the terminal needs of the desktop. Only `main.ts`, `preload.ts` and `desktop/` import Electron. */
export interface Platform {
  readonly home: string;
  readonly version: string;
  readonly settings: Settings;
  readonly keychain: Keychain;
  readonly venue: Venue;
  /** The way to a hosted marketplace. Without one, it is direct. */
  readonly reach?: Reach;
  /** The address in `CIMAISE_SERVER`, which wins over the settings. */
  readonly serverOverride?: string | undefined;
  /** Quits in good order, and starts again. */
  readonly restart: () => void;
  readonly updateSource: UpdateSource;
  /** The script of `workers/NAME.ts`. */
  readonly workerFile: (name: string) => string;
  /** The window has drawn its first page. */
  readonly painted?: () => void;
  /** Puts text on the clipboard. */
  readonly copy: (text: string) => void | Promise<void>;
  /** Shows one of the system's notifications. */
  readonly notify: (notice: NativeNotice) => void;
  /** Opens a page in the system's browser. */
  readonly openExternal: (url: string) => Promise<void>;
  /** Shows the card page in a window of its own. Ends when the member, or `close`, has closed it. */
  readonly showPaymentPage: (url: string, close: AbortSignal) => Promise<void>;
  /** Undefined if the member cancels. */
  readonly askWhereToSave: (fileName: string) => Promise<string | undefined>;
  /** `kind` names the files offered. Undefined if the member cancels. */
  readonly askForFile: (kind: string, extensions: readonly string[]) => Promise<string | undefined>;
  /** Hands a file to the system's program for it. False if there is none. */
  readonly openFile: (file: string) => Promise<boolean>;
}

export interface Terminal {
  readonly platform: Platform;
  readonly state: State;
  readonly connection: Connection;
  readonly membership: Membership;
  readonly live: Live;
  readonly exports: Exports;
  readonly updates: Updates;
  readonly media: Media;
  readonly keptAnswers: KeptAnswers;
  readonly prefer: (change: Partial<Preferences>) => void;
  readonly close: () => Promise<void>;
}

/** Puts the main process together. It is ready, with the last member's books, before the marketplace has answered. */
export async function openTerminal(platform: Platform): Promise<Terminal> {
  const { home, settings } = platform;
  const state = new State(platform.version, settings.preferences);
  if (settings.setAsideAs) state.warn(fill(texts.settingsDamaged, { file: settings.setAsideAs }));

  function prefer(change: Partial<Preferences>): void {
    const given = Object.entries<unknown>(change).filter(([, value]) => value !== undefined);
    state.update({ preferences: { ...state.now.preferences, ...Object.fromEntries(given) } });
    settings.savePreferences(state.now.preferences);
  }

  const connection = new Connection(platform.venue, state);
  const media = new Media(path.join(home, 'media'), connection);
  const keptAnswers = new KeptAnswers(path.join(home, 'answers'));
  const membership = new Membership({ ...platform, state, connection, media, prefer });
  await Promise.all([membership.resume(), attempt('Clearing scratch files', clearScratch(home))]);
  const live = new Live({ state, connection, membership });
  const exports = new Exports(platform, state);
  const updates = new Updates({ source: platform.updateSource, state, membership, exports });
  void attempt('Connecting', connection.probe());

  async function close(): Promise<void> {
    updates.close();
    live.close();
    await exports.cancel();
    await Promise.all([membership.close(), connection.close()]);
  }

  watchForAlerts({ connection, live, membership });
  return {
    platform,
    state,
    connection,
    membership,
    live,
    exports,
    updates,
    media,
    keptAnswers,
    prefer,
    close,
  };
}
