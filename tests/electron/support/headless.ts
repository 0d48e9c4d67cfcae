import path from 'node:path';
import { onTestFinished } from 'vitest';
import { firstPreferences } from '#electron/first-preferences.ts';
import { createGate } from '#electron/ipc/gate.ts';
import { hostedVenue } from '#electron/marketplace/venue.ts';
import type { Platform } from '#electron/platform.ts';
import { systemKeychain } from '#electron/storage/keychain.ts';
import { openSettings } from '#electron/storage/settings.ts';
import { openTerminal } from '#electron/terminal.ts';
import type { Result } from '#shared/failures/failure.ts';
import type { Bridge } from '#shared/ipc/bridge.ts';
import { testFolder } from './folders.ts';

/** The main process without its window: real workers, SQLite, keychain and HTTP, called through the gate. */
export async function openHeadless(server: string, changes: Partial<Platform> = {}) {
  const home = changes.home ?? testFolder();
  const terminal = await openTerminal({
    home,
    version: '1.0.0',
    settings: openSettings(home, firstPreferences({ languages: ['en'], region: 'US', timeZone: 'UTC' })),
    keychain: systemKeychain,
    venue: hostedVenue(server),
    workerFile: (name) => path.join(import.meta.dirname, '../../../electron/workers', `${name}.ts`),
    verifierFile: path.join(import.meta.dirname, '../../../dist/server/verifier.html'),
    region: () => 'US',
    copy: () => Promise.reject(new Error('This test has no clipboard')),
    notify: () => undefined,
    openExternal: () => Promise.reject(new Error('This test has no browser')),
    showPaymentPage: () => Promise.reject(new Error('This test has no payment window')),
    restart: () => undefined,
    updateSource: 'manual',
    askForFile: () => Promise.resolve(undefined),
    askWhereToSave: (fileName) => Promise.resolve(path.join(home, fileName)),
    openFile: () => Promise.resolve(true),
    ...changes,
  });
  onTestFinished(terminal.close);
  const gate = createGate(terminal);
  return {
    ...terminal,
    ...(gate as Pick<Bridge, 'run' | 'api'>),
    gate,
    home,
    notices: () => terminal.state.now.notices.map((each) => (each.kind === 'message' ? each.text.en : each)),
    async restart() {
      await terminal.close();
      return openHeadless(server, { ...changes, home });
    },
  };
}

export type Headless = Awaited<ReturnType<typeof openHeadless>>;

export async function valueOf<Value>(pending: Promise<Result<Value>>): Promise<Value> {
  const result = await pending;
  if (!result.ok) throw new Error(`${result.failure.code}: ${result.failure.error.en}`);
  return result.value;
}

/** `ok`, or the failure's code. */
export async function outcomeOf(pending: Promise<Result<unknown>>): Promise<string> {
  const result = await pending;
  return result.ok ? 'ok' : result.failure.code;
}
