import { Serial } from '../background.ts';

const SERVICE = 'Cimaise';

/** Each method rejects when the system has no keychain, or the member refuses to unlock it. */
export interface Keychain {
  read(entry: string): Promise<string | null>;
  write(entry: string, secret: string): Promise<void>;
  remove(entry: string): Promise<unknown>;
}

const calls = new Serial();

/** Loaded on use, because the import itself fails on a Linux without libsecret. */
function withKeytar<Value>(use: (keytar: typeof import('keytar')) => Promise<Value>): Promise<Value> {
  return calls.run(async () => use((await import('keytar')).default));
}

export const systemKeychain: Keychain = {
  read: (entry) => withKeytar((keytar) => keytar.getPassword(SERVICE, entry)),
  write: (entry, secret) => withKeytar((keytar) => keytar.setPassword(SERVICE, entry, secret)),
  remove: (entry) => withKeytar((keytar) => keytar.deletePassword(SERVICE, entry)),
};
