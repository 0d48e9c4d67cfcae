import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { parseJson } from '../storage/files.ts';
import { feed } from '../updates/feed.ts';
import type { UpdateSource } from '../updates/updates.ts';

export type PackageKind = 'nsis' | 'mac' | 'deb' | 'appImage';

/** The AppImage that we run from. A program started by another AppImage inherits that one's variables. */
export function appImage(): string | undefined {
  const { APPIMAGE, APPDIR } = process.env;
  const ours = APPDIR && !path.relative(APPDIR, process.execPath).startsWith('..');
  return ours ? APPIMAGE : undefined;
}

function packageKind(): PackageKind | undefined {
  if (!app.isPackaged) return undefined;
  if (process.platform === 'win32') return 'nsis';
  if (process.platform === 'darwin') return 'mac';
  if (appImage()) return 'appImage';
  // Every Linux target is made from one folder, so an archive may hold the deb's marker too.
  const marked = existsSync(path.join(process.resourcesPath, 'package-type'));
  return marked && process.execPath.startsWith('/opt/') ? 'deb' : undefined;
}

/** The feed and its key come from the package itself, and from nowhere else. */
export function updateSource(): UpdateSource {
  const kind = packageKind();
  if (!kind) return 'manual';
  const metadata = readFileSync(path.join(app.getAppPath(), 'package.json'));
  const from = parseJson(z.object({ cimaise: z.object({ updates: feed }) }), metadata)?.cimaise.updates;
  if (!from) return 'noFeed';
  return async () => (await import('./installer.ts')).openInstaller(kind, from);
}

/** Quits in good order, and starts again. */
export function restart(): void {
  // The link that started this run is not to be followed again.
  const args = process.argv.slice(1).filter((argument) => !/^cimaise:/i.test(argument));
  const file = appImage();
  if (file) {
    // Electron's own relaunch would run from a mount that ends with this process.
    app.once('quit', () => {
      app.releaseSingleInstanceLock();
      spawn(file, args, { detached: true, stdio: 'ignore' }).unref();
    });
  } else {
    app.relaunch({ args });
  }
  app.quit();
}
