import { existsSync } from 'node:fs';
import { Refusal } from '#shared/failures/failure.ts';
import { isPractice } from '#shared/ipc/is-practice.ts';
import { newPassphrase } from '#shared/ipc/lock.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import { invalidField } from '#shared/rules/messages.ts';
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

function asPassphrase(text: string): Secret {
  if (!newPassphrase.safeParse(text).success) throw new Refusal(invalidField('secret', 'required'));
  return { kind: 'passphrase', text };
}

/** Opens the vault of a member whom the marketplace has just signed in. */
export class Claims {
  readonly #state: State;
  readonly #keychain: Keychain;
  #onAnswer: ((text: string | undefined) => Promise<void>) | undefined;

  constructor(state: State, keychain: Keychain) {
    this.#state = state;
    this.#keychain = keychain;
  }

  /** Books that nothing opens are set aside whole, with their key file, and new ones begun. */
  async claim(folder: string, password: string | undefined): Promise<Claimed> {
    if (existsSync(folder)) {
      // The launch could not do it, as on a full disk.
      if (!hasKeyFile(folder)) await encryptFolder(folder, this.#keychain);
      const keyring = await Keyring.of(folder, this.#keychain);
      const vault = await this.#open(keyring, password);
      if (vault) return this.#hold({ vault, keyring }, password);
      await move(folder, besideFolder(folder, 'set-aside'));
      this.#state.warn(keyring.secret ? texts.booksOtherSecret : texts.booksKeyLost);
    }
    return this.#hold(
      { vault: newVault(folder), keyring: await Keyring.of(folder, this.#keychain) },
      password,
    );
  }

  /** Gives a sign-in the secret that it waits for. Without one, it goes on with new books, or ends if it had one to choose. */
  async answer(text?: string): Promise<void> {
    await this.#onAnswer?.(text);
  }

  async #open(keyring: Keyring, password: string | undefined): Promise<Vault | undefined> {
    const vault = (await keyring.openUnasked()) ?? (password ? await keyring.openWith(password) : undefined);
    // Whoever has just typed another password has most often forgotten the old one, and is not asked for it.
    if (vault || !keyring.secret || (password && keyring.secret === 'password')) return vault;
    return this.#ask({ lock: 'signingIn', secret: keyring.secret }, (text) => keyring.require(text));
  }

  /** With no password and no keychain, the key would lie beside the books: nothing is kept until a passphrase is chosen. */
  async #hold(claimed: Claimed, password: string | undefined): Promise<Claimed> {
    const { vault, keyring } = claimed;
    let secret: Secret | undefined = password ? { kind: 'password', text: password } : undefined;
    const needsHolder = !secret && !keyring.secret && !isPractice(this.#state.own);
    if (needsHolder && !(await keyring.putInKeychain(vault.key))) {
      secret = await this.#ask({ lock: 'choosing', secret: null }, asPassphrase);
      if (!secret) throw new Refusal('signed_out');
    }
    await keyring.hold(vault, secret);
    return claimed;
  }

  /** Shows the lock screen until `read` accepts what is typed there. Undefined if the member gives up. */
  #ask<Value>(
    screen: Pick<TerminalState, 'lock' | 'secret'>,
    read: (text: string) => Value | Promise<Value>,
  ): Promise<Value | undefined> {
    const { promise, resolve } = Promise.withResolvers<Value | undefined>();
    this.#onAnswer = async (text) => resolve(text === undefined ? undefined : await read(text));
    this.#state.update(screen);
    return promise.finally(() => {
      this.#onAnswer = undefined;
      this.#state.update({ lock: null, secret: null });
    });
  }
}
