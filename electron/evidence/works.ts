// What the terminal keeps of each work. None of it needs the network.
import path from 'node:path';
import type { CostMethod } from '#shared/books/lots.ts';
import { documentKinds, type PaintingDetail } from '#shared/contract/catalogue.ts';
import type { Dossier } from '#shared/contract/dossier.ts';
import type { ClosingStatement } from '#shared/contract/settlements.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { languages } from '#shared/text.ts';
import type { Books } from '../account/books.ts';
import { ANSWERS_FOLDER } from '../copies/folders.ts';
import { askerOf, KeptAnswers } from '../marketplace/kept-answers.ts';
import type { Terminal } from '../terminal.ts';

export interface WorkDocument {
  readonly kind: string;
  /** Its SHA-256, and its extension with the dot. */
  readonly digest: string;
  readonly extension: string;
  /** Undefined if this computer lacks it. */
  readonly content: Uint8Array | undefined;
}

export interface HeldWork {
  readonly detail: PaintingDetail | undefined;
  readonly dossier: Dossier | undefined;
  readonly documents: readonly WorkDocument[];
}

export async function gatherWork(
  { state, media }: Terminal,
  { vault, member }: Books,
  painting_id: string,
): Promise<HeldWork> {
  const answers = new KeptAnswers(vault.pathOf(ANSWERS_FOLDER), vault);
  const asker = askerOf(state.now);
  const [page, kept] = await Promise.all([
    answers.find({ asker, name: 'paintings.detail', input: { painting_id, currency: member.curr } }),
    answers.find({ asker, name: 'paintings.dossier', input: { painting_id } }),
  ]);
  const [detail, dossier] = [page?.data as PaintingDetail | undefined, kept?.data as Dossier | undefined];
  const named = [
    ...(dossier?.entries ?? [])
      .filter(({ retraction }) => !retraction)
      .map(({ kind, document }) => [kind, document]),
    ...(dossier?.valuations ?? [])
      .filter(({ retraction }) => !retraction)
      .map(({ document }) => ['valuation', document]),
    ...documentKinds.flatMap((kind) =>
      languages.map((language) => [`${kind}_${language}`, detail?.[`${kind}_${language}`]]),
    ),
  ];
  const documents: WorkDocument[] = [];
  for (const [kind, file] of named) {
    if (!kind || !file) continue;
    const { name: digest, ext: extension } = path.posix.parse(file);
    documents.push({ kind, digest, extension, content: await media.kept(file, vault) });
  }
  return { detail, dossier, documents };
}

export interface Closings {
  readonly method: CostMethod;
  /** By painting. Undefined if this computer lacks it. */
  readonly statements: ReadonlyMap<string, ClosingStatement | undefined>;
}

/** Those that were never read are asked for if the marketplace can be reached, and kept. */
export async function gatherClosings(
  { state }: Terminal,
  books: Books,
  paintings: readonly string[],
): Promise<Closings> {
  const answers = new KeptAnswers(books.vault.pathOf(ANSWERS_FOLDER), books.vault);
  const method = state.now.preferences.costMethod;
  const statements = new Map<string, ClosingStatement | undefined>();
  for (const painting_id of paintings) {
    const input = { painting_id, method };
    const question = { asker: askerOf(state.now), name: 'settlement.statement', input } as const;
    let data = (await answers.find(question))?.data as { statement: ClosingStatement | null } | undefined;
    if (!data?.statement && state.own.connection.status === 'online') {
      try {
        ({ data } = await books.call(question.name, input));
        await answers.keep(question, { data });
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
    statements.set(painting_id, data?.statement ?? undefined);
  }
  return { method, statements };
}
