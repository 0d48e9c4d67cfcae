import { existsSync } from 'node:fs';
import { besideFolder } from '../copies/folders.ts';
import type { State } from '../state.ts';
import { move } from '../storage/files.ts';
import type { Keychain } from '../storage/keychain.ts';
import { texts } from '../texts.ts';
import { encryptFolder } from './encrypt-folder.ts';
import { hasKeyFile, Keyring, newVault, type Secret } from './keyring.ts';
import type { Vault } from './vault.ts';

export interface Claimed {
  readonly vault: Vault;
  readonly keyring: Keyring;
}

/** Opens the vault of a member whom the marketplace has just signed in. */
export class Claims {
  readonly #state: State;
  readonly #keychain: Keychain;
  #asking: { keyring: Keyring; resolve(vault: Vault | undefined): void } | undefined;

  constructor(state: State, keychain: Keychain) {
    this.#state = state;
    this.#keychain = keychain;
  }

  /** Books that nothing opens are set aside whole, with their key file, and new ones begun. */
  async claim(folder: string, password: string | undefined): Promise<Claimed> {
    const secret: Secret | undefined = password ? { kind: 'password', text: password } : undefined;
    if (existsSync(folder)) {
      // The launch could not do it, as on a full disk.
      if (!hasKeyFile(folder)) await encryptFolder(folder, this.#keychain);
      const keyring = await Keyring.of(folder, this.#keychain);
      const vault = await this.#open(keyring, password);
      if (vault) {
        await keyring.hold(vault, secret);
        return { vault, keyring };
      }
      await move(folder, besideFolder(folder, 'set-aside'));
      this.#state.warn(keyring.secret ? texts.booksOtherSecret : texts.booksKeyLost);
    }
    const claimed = { vault: newVault(folder), keyring: await Keyring.of(folder, this.#keychain) };
    await claimed.keyring.hold(claimed.vault, secret);
    return claimed;
  }

  /** Gives a sign-in the secret that it waits for. Without one, it goes on with new books. */
  async answer(text?: string): Promise<void> {
    const asking = this.#asking;
    asking?.resolve(text === undefined ? undefined : await asking.keyring.require(text));
  }

  async #open(keyring: Keyring, password: string | undefined): Promise<Vault | undefined> {
    const vault = (await keyring.openUnasked()) ?? (password ? await keyring.openWith(password) : undefined);
    // Whoever has just typed another password has most often forgotten the old one, and is not asked for it.
    if (vault || !keyring.secret || (password && keyring.secret === 'password')) return vault;
    const { promise, resolve } = Promise.withResolvers<Vault | undefined>();
    this.#asking = { keyring, resolve };
    this.#state.update({ lock: 'signingIn', secret: keyring.secret });
    return promise.finally(() => {
      this.#asking = undefined;
      this.#state.update({ lock: null, secret: null });
    });
  }
}
