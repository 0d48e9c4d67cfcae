import { z } from 'zod';
import { documentKinds, type PaintingDetail } from '#shared/contract/catalogue.ts';
import { MAX_DOSSIERS_ASKED, type Dossier } from '#shared/contract/dossier.ts';
import type { Currency } from '#shared/money/money.ts';
import { languages } from '#shared/text.ts';
import type { Session } from '../account/session.ts';
import { SharedWork } from '../background.ts';
import { askerOf, type KeptAnswers } from '../marketplace/kept-answers.ts';
import type { Media } from '../marketplace/media.ts';
import type { MemberState } from '../state.ts';
import { parseJson } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';

/** By painting, the version that is kept whole. */
const VERSIONS_FILE = 'dossiers.json';
const keptVersions = z.record(z.string(), z.string());

interface Options {
  readonly session: Session;
  readonly vault: Vault;
  readonly state: MemberState;
  readonly media: Media;
  readonly answers: KeptAnswers;
}

function filesOf(painting: PaintingDetail, { entries, valuations }: Dossier): string[] {
  const files = [
    ...documentKinds.flatMap((kind) => languages.map((language) => painting[`${kind}_${language}`])),
    ...[...entries, ...valuations].map(({ document }) => document),
    ...painting.images,
  ];
  return files.filter((file) => file !== null);
}

/** Keeps the page, the dossier, the notices and the documents of each work that the member holds, so that they open offline. */
export class HeldDossiers {
  readonly #options: Options;
  readonly #runs = new SharedWork<void>();
  #outdated = false;

  constructor(options: Options) {
    this.#options = options;
  }

  /** A call during a run is followed by one more. */
  catchUp(): Promise<void> {
    this.#outdated = true;
    return this.#runs.run('', async () => {
      while (this.#outdated) {
        this.#outdated = false;
        await this.#fetchChanged();
      }
    });
  }

  async #fetchChanged(): Promise<void> {
    const { session, vault, state, media } = this.#options;
    // The page asks in the account's currency or in that of public pages, by the way in which it was reached.
    const { member, preferences } = state.own;
    const currencies = [...new Set([member?.curr ?? preferences.currency, preferences.currency])];
    const { versions } = (await session.call('dossiers.held', {})).data;
    const versionOf = (id: string): string => `${versions[id]} ${currencies.join()}`;
    const kept = parseJson(keptVersions, await vault.read(VERSIONS_FILE)) ?? {};
    const changed = Object.keys(versions).filter((id) => kept[id] !== versionOf(id));
    for (let done = 0; done < changed.length; done += MAX_DOSSIERS_ASKED) {
      const ids = changed.slice(done, done + MAX_DOSSIERS_ASKED);
      for (const [id, files] of await this.#keepAnswers(ids, currencies)) {
        // A work whose documents did not all arrive is tried again after the next sync.
        if (await media.keep(files, vault)) kept[id] = versionOf(id);
      }
      await vault.save(VERSIONS_FILE, JSON.stringify(kept));
    }
  }

  /** Keeps them as if the window had asked. Returns each painting's files. */
  async #keepAnswers(
    painting_ids: string[],
    currencies: readonly Currency[],
  ): Promise<Map<string, string[]>> {
    const { session, state, answers } = this.#options;
    const asker = askerOf(state.own);
    const files = new Map<string, string[]>();
    for (const currency of currencies) {
      const { works } = (await session.call('dossiers.some', { painting_ids, currency })).data;
      for (const { painting, dossier, notices } of works) {
        const painting_id = painting.id;
        await answers.keep(
          { asker, name: 'paintings.detail', input: { painting_id, currency } },
          { data: painting },
        );
        if (files.has(painting_id)) continue;
        await answers.keep({ asker, name: 'paintings.dossier', input: { painting_id } }, { data: dossier });
        await answers.keep({ asker, name: 'notices.ofPainting', input: { painting_id } }, { data: notices });
        files.set(painting_id, filesOf(painting, dossier));
      }
    }
    return files;
  }
}
