import { sql } from 'kysely';
import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { startTask } from '#server/platform/tasks/tasks.ts';
import type { Text } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import { noticeDelivery } from './delivery.ts';
import { standingNotices } from './listing.ts';

export interface Draft {
  /** Null for everybody. */
  readonly paintingId: string | null;
  readonly subject: Text;
  readonly text: Text;
}

/** A disabled account still owns its parts, and so still hears of them. */
async function addressees({ db }: Transaction, paintingId: string | null): Promise<string[]> {
  const reachable = db
    .selectFrom('members')
    .select('id')
    .where('email_verified_at', 'is not', null)
    .where('erased_at', 'is', null);
  const chosen =
    paintingId === null
      ? reachable.where('disabled_at', 'is', null)
      : reachable
          .innerJoin('balances', 'balances.owner', 'members.id')
          .where('asset', '=', paintingId)
          .where(sql<number>`available + held`, '>', 0);
  return (await chosen.execute()).map(({ id }) => id);
}

/** Shows it at once, fixes who is told, and gives its reference. A job then tells them, in steps. */
export async function publishNotice(tx: Transaction, { paintingId, subject, text }: Draft): Promise<string> {
  const now = tx.clock.now();
  const words = { subject_en: subject.en, subject_fr: subject.fr, text_en: text.en, text_fr: text.fr };
  const twin = await standingNotices(tx)
    .select('reference')
    .where('painting_id', paintingId === null ? 'is' : '=', paintingId)
    .where((row) => row.and(words))
    .where('published_at', '>', now - DAY_MS)
    .executeTakeFirst();
  if (twin) {
    throw new OperatorError({
      en: `The same notice was sent less than a day ago, as ${twin.reference}.`,
      fr: `Le même avis a été envoyé il y a moins d’un jour, sous la référence ${twin.reference}.`,
    });
  }
  const reference = newReference(tx.random, 'NTC');
  const members = await addressees(tx, paintingId);
  await tx.db
    .insertInto('notices')
    .values({ reference, painting_id: paintingId, ...words, recipients: members.length, published_at: now })
    .execute();
  await startTask(tx, noticeDelivery, reference, members);
  await recordEvent(tx, { kind: 'notices' });
  return reference;
}

export async function withdrawNotice(tx: Transaction, reference: string): Promise<void> {
  const withdrawn = await tx.db
    .updateTable('notices')
    .set({ withdrawn_at: tx.clock.now() })
    .where('reference', '=', reference)
    .where('withdrawn_at', 'is', null)
    .returning('reference')
    .executeTakeFirst();
  if (!withdrawn) {
    throw new OperatorError({
      en: `There is no notice ${reference}, or it has already been withdrawn.`,
      fr: `Il n’y a pas d’avis ${reference}, ou il a déjà été retiré.`,
    });
  }
  await recordEvent(tx, { kind: 'notices' });
}
