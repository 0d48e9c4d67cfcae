import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Preferences } from '#shared/ipc/state.ts';
import { fill } from '#shared/text.ts';
import { Lock } from './account/lock.ts';
import { Membership } from './account/membership.ts';
import { watchForAlerts } from './alerts/watch.ts';
import { attempt } from './background.ts';
import { VISITOR_FILES_FOLDER } from './copies/folders.ts';
import { clearScratch } from './copies/scratch.ts';
import { Exports } from './exports/exports.ts';
import { Live } from './live/live.ts';
import { log } from './log.ts';
import { Connection } from './marketplace/connection.ts';
import { KeptAnswers } from './marketplace/kept-answers.ts';
import { Media } from './marketplace/media.ts';
import type { Platform } from './platform.ts';
import { anonymous } from './settings/personal.ts';
import { RememberedAddress } from './settings/remembered-address.ts';
import { State } from './state.ts';
import { texts } from './texts.ts';
import { Updates } from './updates/updates.ts';
import { encryptHome } from './vault/upgrade.ts';

export interface Terminal {
  readonly platform: Platform;
  readonly state: State;
  readonly connection: Connection;
  readonly membership: Membership;
  readonly lock: Lock;
  readonly live: Live;
  readonly exports: Exports;
  readonly updates: Updates;
  readonly media: Media;
  /** A member's answers are in their account. */
  readonly visitorAnswers: KeptAnswers;
  readonly readMedia: (file: string) => Promise<Buffer>;
  readonly prefer: (change: Partial<Preferences>) => void;
  readonly close: () => Promise<void>;
}

/** Encrypts what release 0.1.0 left in clear, and takes the members' part out of its settings. */
async function upgrade({ home, keychain, settings }: Platform, address: RememberedAddress): Promise<void> {
  const { preferences } = settings;
  await encryptHome(home, keychain, preferences);
  if (preferences.rememberedEmail) await address.save(preferences.rememberedEmail);
  const cleared = anonymous(preferences);
  if (!isDeepStrictEqual(cleared, { taxChoices: undefined, ...preferences, lockAfterMinutes: undefined }))
    settings.savePreferences(cleared);
}

/** Puts the main process together. It is ready, with the last member's books, before the marketplace has answered. */
export async function openTerminal(platform: Platform): Promise<Terminal> {
  const { home, settings } = platform;
  const address = new RememberedAddress(home, platform.keychain);
  const state = new State(platform.version, anonymous(settings.preferences));
  if (settings.setAsideAs) state.warn(fill(texts.settingsDamaged, { file: settings.setAsideAs }));
  await upgrade(platform, address).catch((error: unknown) => {
    log.error('Encrypting earlier books failed', error);
    state.warn(texts.notEncrypted);
  });
  state.update({ preferences: { ...state.own.preferences, rememberedEmail: await address.load() } });

  function prefer(change: Partial<Preferences>): void {
    const given = Object.entries<unknown>(change).filter(([, value]) => value !== undefined);
    state.update({ preferences: { ...state.own.preferences, ...Object.fromEntries(given) } });
    settings.savePreferences(anonymous(state.own.preferences));
    if (change.rememberedEmail !== undefined) void address.save(change.rememberedEmail);
  }

  const connection = new Connection(platform.venue, state);
  const media = new Media(path.join(home, VISITOR_FILES_FOLDER), connection);
  const visitorAnswers = new KeptAnswers(path.join(home, 'visitor-answers'));
  const membership = new Membership({ ...platform, state, connection, media, prefer });
  await Promise.all([membership.resume(), attempt('Clearing scratch files', clearScratch(home))]);
  const lock = new Lock(state, membership);
  const live = new Live({ state, connection, membership });
  const exports = new Exports(platform, state);
  const updates = new Updates({ source: platform.updateSource, state, membership, exports });
  void attempt('Connecting', connection.probe());

  function readMedia(file: string): Promise<Buffer> {
    return media.read(file, membership.books?.vault);
  }

  async function close(): Promise<void> {
    lock.close();
    updates.close();
    live.close();
    await exports.cancel();
    await Promise.all([membership.close(), connection.close(), address.written()]);
  }

  watchForAlerts(connection, live, membership);
  return {
    platform,
    state,
    connection,
    membership,
    lock,
    live,
    exports,
    updates,
    media,
    visitorAnswers,
    readMedia,
    prefer,
    close,
  };
}
