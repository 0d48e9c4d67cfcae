import path from 'node:path';
import type { Preferences } from '#shared/ipc/state.ts';
import { fill } from '#shared/text.ts';
import { Membership } from './account/membership.ts';
import { watchForAlerts } from './alerts/watch.ts';
import { attempt } from './background.ts';
import { clearScratch } from './copies/scratch.ts';
import { Exports } from './exports/exports.ts';
import { Live } from './live/live.ts';
import { Connection } from './marketplace/connection.ts';
import { KeptAnswers } from './marketplace/kept-answers.ts';
import { Media } from './marketplace/media.ts';
import type { Platform } from './platform.ts';
import { State } from './state.ts';
import { texts } from './texts.ts';
import { Updates } from './updates/updates.ts';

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

  watchForAlerts(connection, live, membership);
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
