import type { Keychain } from '#electron/storage/keychain.ts';

/** A keychain that a test can empty, as when it is lost or replaced. */
export function losableKeychain(entries = new Map<string, string>()) {
  return {
    entries,
    read: async (entry) => entries.get(entry) ?? null,
    write: async (entry, secret) => void entries.set(entry, secret),
    remove: async (entry) => entries.delete(entry),
  } satisfies Keychain & { entries: unknown };
}

const absent = () => Promise.reject(new Error('There is no keychain'));
export const noKeychain: Keychain = { read: absent, write: absent, remove: absent };
