import { createHmac, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import path from 'node:path';
import { MAX_DEVICE_NAME, type DeviceFields } from '#shared/contract/sessions.ts';
import { readIfPresent, saveFile } from '../storage/files.ts';

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'macOS',
  win32: 'Windows',
  linux: 'Linux',
};

async function deviceKey(home: string): Promise<Buffer> {
  const file = path.join(home, 'device-key');
  const kept = await readIfPresent(file);
  if (kept) return kept;
  const drawn = randomBytes(32);
  await saveFile(file, drawn);
  return drawn;
}

/** How this terminal names itself at sign-in. Each address gets its own token, so one marketplace cannot pose as it to another. */
export async function thisDevice(home: string, origin: string | null): Promise<DeviceFields> {
  const name = `${SYSTEMS[process.platform] ?? process.platform} · ${hostname().replace(/\.local$/, '')}`;
  return {
    device_token: createHmac('sha256', await deviceKey(home))
      .update(origin ?? 'practice')
      .digest('base64url'),
    device_type: 'desktop',
    device_name: name.slice(0, MAX_DEVICE_NAME),
  };
}
