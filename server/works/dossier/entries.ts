import { lockPainting } from '#server/market/catalogue/paintings.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { asSentence } from '#shared/text.ts';
import { contentOf, faultOf, identityOf, saysTheSame } from './rules.ts';
import type { EntryContent } from './tables.ts';

export interface StoredEntry extends EntryContent {
  readonly id: number;
  readonly painting_id: string;
  readonly published_at: number;
  /** Null while it stands. */
  readonly retracted_at: number | null;
  readonly replaced_by: number | null;
  readonly reason: string | null;
}

/** By date, then in the order of publication. Those that were retracted are among them. */
export function readEntries(
  { db }: Context,
  filter: Partial<Pick<StoredEntry, 'id' | 'painting_id' | 'kind'>>,
): Promise<StoredEntry[]> {
  return db
    .selectFrom('dossier_entries')
    .leftJoin('dossier_retractions', 'entry_id', 'id')
    .selectAll('dossier_entries')
    .select(['at as retracted_at', 'replaced_by', 'reason'])
    .where((row) => row.and(filter))
    .orderBy('date')
    .orderBy('id')
    .execute();
}

export function stands({ retracted_at }: StoredEntry): boolean {
  return retracted_at === null;
}

/** The entry that stands with the same kind, date and name. */
export async function findTwin(
  context: Context,
  painting_id: string,
  content: EntryContent,
): Promise<StoredEntry | undefined> {
  const entries = await readEntries(context, { painting_id, kind: content.kind });
  return entries.find((entry) => stands(entry) && identityOf(entry) === identityOf(content));
}

async function findEntry(context: Context, id: number): Promise<StoredEntry> {
  const [entry] = await readEntries(context, { id });
  if (entry) return entry;
  throw new OperatorError({
    en: `There is no dossier entry ${id}.`,
    fr: `Il n’y a pas de pièce ${id} au dossier.`,
  });
}

/** Locks the entry's painting, and refuses an entry that no longer stands. */
export async function lockEntry(tx: Transaction, id: number): Promise<StoredEntry> {
  await lockPainting(tx, (await findEntry(tx, id)).painting_id);
  const entry = await findEntry(tx, id);
  if (stands(entry)) return entry;
  throw new OperatorError(
    entry.replaced_by === null
      ? { en: `Entry ${id} was already withdrawn.`, fr: `La pièce ${id} a déjà été retirée.` }
      : {
          en: `Entry ${id} was already corrected, by entry ${entry.replaced_by}.`,
          fr: `La pièce ${id} a déjà été corrigée, par la pièce ${entry.replaced_by}.`,
        },
  );
}

function retract(
  tx: Transaction,
  entry_id: number,
  reason: string,
  replaced_by: number | null,
): Promise<unknown> {
  return tx.db
    .insertInto('dossier_retractions')
    .values({ entry_id, replaced_by, reason, at: tx.clock.now() })
    .execute();
}

export interface Correcting {
  readonly entry: StoredEntry;
  readonly reason: string;
}

/** The one way into a locked painting's dossier. The entry's document must be stored already. Returns its id. */
export async function publishEntry(
  tx: Transaction,
  painting_id: string,
  content: EntryContent,
  correcting?: Correcting,
): Promise<number> {
  const fault = faultOf(content, tx.clock.now());
  if (fault) throw new OperatorError(asSentence(fault.cause), { field: fault.field });
  if (correcting && saysTheSame(content, correcting.entry))
    throw new OperatorError({ en: 'That would change nothing.', fr: 'Cela ne changerait rien.' });
  const twin = await findTwin(tx, painting_id, content);
  if (twin && twin.id !== correcting?.entry.id)
    throw new OperatorError({
      en: `Entry ${twin.id} has the same kind, date and name. Correct that one instead.`,
      fr: `La pièce ${twin.id} a la même rubrique, la même date et le même nom. Corrigez plutôt celle-là.`,
    });
  const { id } = await tx.db
    .insertInto('dossier_entries')
    .values({ ...contentOf(content), painting_id, published_at: tx.clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (correcting) await retract(tx, correcting.entry.id, correcting.reason, id);
  await recordEvent(tx, { kind: 'painting', painting_id });
  return id;
}

/** Takes an entry from `lockEntry`. */
export async function withdrawEntry(
  tx: Transaction,
  { id, painting_id }: StoredEntry,
  reason: string,
): Promise<void> {
  await retract(tx, id, reason, null);
  await recordEvent(tx, { kind: 'painting', painting_id });
}
