import { languages, type Language } from '#shared/text.ts';
import { Serial } from '../background.ts';
import type { Vault } from '../vault/vault.ts';

const FILE = 'unsent-language';

/** The language that the member chose here, if their account does not have it yet. */
export async function unsentLanguage(vault: Vault): Promise<Language | undefined> {
  const kept = (await vault.read(FILE))?.toString();
  return languages.find((each) => each === kept);
}

/** Takes the member's language to their account, which writes their mail in it. Offline, the choice waits on disk. */
export class ChosenLanguage {
  readonly #vault: Vault;
  readonly #tell: (language: Language) => Promise<unknown>;
  readonly #turns = new Serial();

  constructor(vault: Vault, tell: (language: Language) => Promise<unknown>) {
    this.#vault = vault;
    this.#tell = tell;
  }

  async choose(language: Language): Promise<void> {
    await this.#turns.run(() => this.#vault.save(FILE, language));
    await this.send();
  }

  send(): Promise<void> {
    return this.#turns.run(async () => {
      const language = await unsentLanguage(this.#vault);
      if (!language) return;
      await this.#tell(language);
      await this.#vault.remove(FILE);
    });
  }
}
