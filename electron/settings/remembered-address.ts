import path from 'node:path';
import { attempt, Serial } from '../background.ts';
import { removeFolder } from '../copies/scratch.ts';
import type { Keychain } from '../storage/keychain.ts';
import { Keyring, newVault } from '../vault/keyring.ts';

const FILE = 'address';

/** The address that "Remember me" keeps. It is read before anybody signs in, so it has a vault of its own. */
export class RememberedAddress {
  readonly #folder: string;
  readonly #keychain: Keychain;
  readonly #writes = new Serial();

  constructor(home: string, keychain: Keychain) {
    this.#folder = path.join(home, 'remembered');
    this.#keychain = keychain;
  }

  async load(): Promise<string> {
    const vault = await (await Keyring.of(this.#folder, this.#keychain)).openUnasked();
    return (await vault?.read(FILE))?.toString() ?? '';
  }

  /** Never rejects. */
  save(address: string): Promise<void> {
    const write = async (): Promise<void> => {
      const keyring = await Keyring.of(this.#folder, this.#keychain);
      if (address === '') return keyring.erase().then(() => removeFolder(this.#folder));
      const vault = (await keyring.openUnasked()) ?? newVault(this.#folder);
      await keyring.hold(vault);
      await vault.save(FILE, address);
    };
    return attempt('Remembering an address', this.#writes.run(write));
  }

  written(): Promise<void> {
    return this.#writes.run(() => Promise.resolve());
  }
}
