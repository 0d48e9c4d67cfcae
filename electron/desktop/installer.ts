import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { chmod, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import {
  AppImageUpdater,
  DebUpdater,
  MacUpdater,
  NsisUpdater,
  Provider,
  type AppUpdater,
  type ProgressInfo,
  type ResolvedUpdateFileInfo,
  type UpdateCheckResult,
  type UpdateInfo,
} from 'electron-updater';
import {
  parseUpdateInfo,
  resolveFiles,
  type ProviderRuntimeOptions,
} from 'electron-updater/out/providers/Provider.js';
import { Refusal } from '#shared/failures/failure.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { log } from '../log.ts';
import { errorCode, replaceFile } from '../storage/files.ts';
import { mayOffer, releaseFor, type Channel } from '../updates/channels.ts';
import { folderOf, manifestName, notesOf, signedManifest, type Feed } from '../updates/feed.ts';
import type { Installer } from '../updates/source.ts';
import { appImage, restart, type PackageKind } from './installation.ts';

/** A download that brings nothing for this long is given up. */
const STALL_MS = 2 * MINUTE_MS;

const updaters = { nsis: NsisUpdater, mac: MacUpdater, deb: DebUpdater, appImage: AppImageUpdater };

function createUpdater(kind: PackageKind, feed: Feed): AppUpdater {
  const updater: AppUpdater = new updaters[kind]();

  async function read(channel: Channel): Promise<UpdateInfo> {
    const name = manifestName(channel, process.platform, process.arch);
    // Its session follows the system's proxy.
    const text = await signedManifest(feed, name, (url, init) => updater.netSession.fetch(url, init));
    return parseUpdateInfo(text, name, folderOf(feed));
  }

  /** The updater's only source: it never fetches a manifest by itself. */
  class SignedProvider extends Provider<UpdateInfo> {
    constructor(_options: unknown, _updater: unknown, runtime: ProviderRuntimeOptions) {
      super(runtime);
    }

    getLatestVersion(): Promise<UpdateInfo> {
      return releaseFor(updater.currentVersion.version, read);
    }

    resolveFiles(info: UpdateInfo): ResolvedUpdateFileInfo[] {
      return resolveFiles(info, folderOf(feed));
    }
  }

  updater.setFeedURL({ provider: 'custom', updateProvider: SignedProvider });
  updater.logger = log;
  updater.autoDownload = false;
  updater.autoInstallOnAppQuit = false;
  updater.allowDowngrade = false;
  updater.disableWebInstaller = true;
  // Block maps are not signed.
  updater.disableDifferentialDownload = true;
  return updater;
}

/** The file may have waited for days in a cache. A bad one is removed, so that the next check fetches it again. */
async function checkAgain(file: string, { files }: UpdateInfo): Promise<void> {
  const hash = createHash('sha512');
  await pipeline(createReadStream(file), hash).catch((error: unknown) => log.warn(error));
  const digest = hash.digest('base64');
  if (files.some(({ sha512 }) => sha512 === digest)) return;
  await rm(file, { force: true });
  throw new Refusal('update_damaged');
}

/** electron-updater would delete the old file before it has the new one in place, and start it under our lock. */
async function replaceAppImage(installed: string, file: string): Promise<void> {
  await replaceFile(installed, async (temporary) => {
    await pipeline(createReadStream(file), createWriteStream(temporary, { flush: true }));
    await chmod(temporary, 0o755);
  });
  await rm(file, { force: true });
  restart();
}

export function openInstaller(kind: PackageKind, feed: Feed): Installer {
  const updater = createUpdater(kind, feed);
  let found: UpdateCheckResult | null = null;
  let downloaded: { readonly file: string; readonly info: UpdateInfo } | undefined;
  updater.on('update-downloaded', (info) => (downloaded = { file: info.downloadedFile, info }));

  return {
    async find() {
      found = await updater.checkForUpdates();
      if (!found?.isUpdateAvailable) return undefined;
      const { version, releaseNotes } = found.updateInfo;
      if (!mayOffer(version, updater.currentVersion.version)) return undefined;
      return { version, notes: notesOf(releaseNotes) };
    },

    async download(progress) {
      const token = found?.cancellationToken;
      const stalled = setTimeout(() => token?.cancel(), STALL_MS);
      function onProgress({ percent }: ProgressInfo): void {
        stalled.refresh();
        progress(Math.min(100, Math.floor(percent)));
      }
      updater.on('download-progress', onProgress);
      try {
        await updater.downloadUpdate(token);
      } catch (error) {
        throw errorCode(error) === 'ERR_CHECKSUM_MISMATCH' ? new Refusal('update_damaged') : error;
      } finally {
        clearTimeout(stalled);
        updater.off('download-progress', onProgress);
      }
    },

    async install() {
      if (!downloaded) throw new Refusal('update_not_ready');
      await checkAgain(downloaded.file, downloaded.info);
      const installed = appImage();
      if (installed) return replaceAppImage(installed, downloaded.file);
      // It reports only failures: success ends the program.
      return new Promise((_, reject) => {
        updater.once('error', reject);
        updater.quitAndInstall(true, true);
      });
    },
  };
}
