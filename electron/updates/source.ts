import type { Release, UpdatesOff } from '#shared/ipc/updates.ts';

export interface Installer {
  /** The feed's release, if it is newer than this one. */
  find(): Promise<Release | undefined>;
  download(progress: (percent: number) => void): Promise<void>;
  /** Ends as the program starts to quit. */
  install(): Promise<void>;
}

/** Loads the installer, which is not needed before the first check; or says why there is none. */
export type UpdateSource = (() => Promise<Installer>) | UpdatesOff;
