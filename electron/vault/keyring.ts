import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { Refusal } from '#shared/failures/failure.ts';
import type { SecretKind } from '#shared/ipc/lock.ts';
import { attempt, Serial } from '../background.ts';
import { parseJson, readIfPresent, saveFile } from '../storage/files.ts';
import type { Keychain } from '../storage/keychain.ts';
import { decrypt, encrypt, KEY_BYTES } from './cipher.ts';
import { keyFor, Vault } from './vault.ts';

const KEY_FILE = 'key.json';

/** Argon2id, with 64 MiB. Each wrap records its own cost, so this can rise. */
const COST = { memoryCost: 2 ** 16, timeCost: 3, parallelism: 1 };
const SALT_BYTES = 16;

const wrap = z.object({
  kind: z.enum(['password', 'passphrase']),
  cost: z.object({ memoryCost: z.int(), timeCost: z.int(), parallelism: z.int() }),
  salt: z.hex(),
  key: z.hex(),
});
type Wrap = z.output<typeof wrap>;

const keyFile = z.object({
  /** Derived from the key. It names its entry in the keychain, and tells it from any other key. */
  name: z.hex(),
  wrap: wrap.optional(),
  /** The key itself, with no keychain: of practice books, or of 0.1.0's until their member next signs in. */
  bare: z.hex().optional(),
});
type KeyFile = z.output<typeof keyFile>;

export interface Secret {
  readonly kind: SecretKind;
  readonly text: string;
}

const fromHex = (text: string): Buffer => Buffer.from(text, 'hex');
const nameOf = (key: Buffer): string => keyFor('name', key).toString('hex');
const entryOf = (name: string): string => `key/${name}`;

async function wrappingKey(text: string, { cost, salt }: Pick<Wrap, 'cost' | 'salt'>): Promise<Buffer> {
  // Loaded now, since a launch that finds its key in the keychain has no use for it.
  const { hashRaw } = await import('@node-rs/argon2');
  // Keyboards differ in how they compose an accent.
  return hashRaw(text.normalize('NFKC'), { ...cost, salt: fromHex(salt), outputLen: KEY_BYTES });
}

async function wrapped(key: Buffer, { kind, text }: Secret): Promise<Wrap> {
  const terms = { cost: COST, salt: randomBytes(SALT_BYTES).toString('hex') };
  return { kind, ...terms, key: encrypt(await wrappingKey(text, terms), key).toString('hex') };
}

export function hasKeyFile(folder: string): boolean {
  return existsSync(path.join(folder, KEY_FILE));
}

/** With a new key, which is nowhere on the disk until a keyring holds it. */
export function newVault(folder: string): Vault {
  return new Vault(folder, randomBytes(KEY_BYTES));
}

/** Where the key of one vault is held: in the keychain, and wrapped by a secret. It is always in one place at least. */
export class Keyring {
  readonly #folder: string;
  readonly #keychain: Keychain;
  readonly #changes = new Serial();
  /** Undefined if it is missing or damaged. */
  #file: KeyFile | undefined;

  private constructor(folder: string, keychain: Keychain, file: KeyFile | undefined) {
    this.#folder = folder;
    this.#keychain = keychain;
    this.#file = file;
  }

  static async of(folder: string, keychain: Keychain): Promise<Keyring> {
    return new Keyring(
      folder,
      keychain,
      parseJson(keyFile, await readIfPresent(path.join(folder, KEY_FILE))),
    );
  }

  get secret(): SecretKind | null {
    return this.#file?.wrap?.kind ?? null;
  }

  /** With nothing typed. Undefined if the keychain is absent, locked or without this key. */
  async openUnasked(): Promise<Vault | undefined> {
    if (!this.#file) return undefined;
    const { name, bare } = this.#file;
    const key = bare ?? (await this.#keychain.read(entryOf(name)).catch(() => null));
    return key && nameOf(fromHex(key)) === name ? new Vault(this.#folder, fromHex(key)) : undefined;
  }

  async openWith(text: string): Promise<Vault | undefined> {
    const held = this.#file?.wrap;
    const key = held && decrypt(await wrappingKey(text, held), fromHex(held.key));
    return key && new Vault(this.#folder, key);
  }

  /** Refuses unless `text` is the secret. */
  async require(text: string): Promise<Vault> {
    const vault = await this.openWith(text);
    if (!vault) throw new Refusal(`books_wrong_${this.secret ?? 'passphrase'}`);
    return vault;
  }

  /** False if there is no keychain, or it refuses. */
  putInKeychain(key: Buffer): Promise<boolean> {
    return this.#keychain.write(entryOf(nameOf(key)), key.toString('hex')).then(
      () => true,
      () => false,
    );
  }

  /** Puts the vault's key in the keychain. `secret` replaces the one that wraps it. */
  hold({ key }: Vault, secret?: Secret): Promise<void> {
    return this.#changes.run(async () => {
      const name = nameOf(key);
      const inKeychain = await this.putInKeychain(key);
      const held = secret ? await wrapped(key, secret) : this.#file?.wrap;
      const file = { name, wrap: held, bare: held || inKeychain ? undefined : key.toString('hex') };
      await saveFile(path.join(this.#folder, KEY_FILE), JSON.stringify(file));
      this.#file = file;
    });
  }

  /** Takes the key out of the keychain, unless that is the only place that has it. */
  release(): Promise<void> {
    return this.#changes.run(() => (this.secret ? this.erase() : Promise.resolve()));
  }

  /** Takes the key out of the keychain. */
  async erase(): Promise<void> {
    const entry = this.#file && entryOf(this.#file.name);
    if (entry && (await this.#keychain.read(entry).catch(() => null)))
      await attempt('Clearing the keychain', this.#keychain.remove(entry));
  }
}
