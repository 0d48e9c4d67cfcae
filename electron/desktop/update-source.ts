import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { parseJson } from '../storage/files.ts';
import { feed } from '../updates/feed.ts';
import type { UpdateSource } from '../updates/source.ts';
import { appImage, type PackageKind } from './installation.ts';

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
