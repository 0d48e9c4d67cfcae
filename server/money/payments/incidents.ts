import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import type { Text } from '#shared/text.ts';
import type { PaymentRecord, PaymentTables } from './tables.ts';

/** A provider's words are part of a unique index, whose rows PostgreSQL bounds. */
const MAX_LENGTH = 400;

const cut = (text: string): string => text.replaceAll('\0', '').slice(0, MAX_LENGTH);

type Incident = Pick<PaymentTables['payment_incidents'], 'provider' | 'kind' | 'subject'> & { problem: Text };

/** Lists something for the operator. The same words on the same subject are listed once, even after a dismissal. */
export async function noteIncident({ db, clock, random }: Context, incident: Incident): Promise<void> {
  const [subject, problem] = [cut(incident.subject), cut(incident.problem.en)];
  const problem_fr = cut(incident.problem.fr);
  await db
    .insertInto('payment_incidents')
    .values({ ...incident, subject, problem, problem_fr, id: newReference(random, 'INC'), at: clock.now() })
    .onConflict((conflict) => conflict.columns(['subject', 'problem']).doNothing())
    .execute();
}

/** Lists all that a payment's books now leave out. What was listed before, and has since been booked, goes. */
export async function listUnbooked(
  tx: Transaction,
  { provider, purchase: subject }: PaymentRecord,
  problems: readonly Text[],
): Promise<void> {
  await tx.db
    .deleteFrom('payment_incidents')
    .where('subject', '=', subject)
    .where('kind', '=', 'unbooked')
    .where('dismissed_at', 'is', null)
    .$if(problems.length > 0, (rows) =>
      rows.where(
        'problem',
        'not in',
        problems.map(({ en }) => cut(en)),
      ),
    )
    .execute();
  for (const problem of problems) await noteIncident(tx, { provider, kind: 'unbooked', subject, problem });
}

/** Takes an incident off the operator's list. It stays in the database. Returns its id. */
export async function dismissIncident({ db, clock }: Transaction, id: string): Promise<string> {
  const dismissed = await db
    .updateTable('payment_incidents')
    .set({ dismissed_at: clock.now() })
    .where('id', '=', id.trim().toUpperCase())
    .where('dismissed_at', 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (!dismissed)
    throw new OperatorError({
      en: `No incident ${id} is waiting.`,
      fr: `Aucun incident ${id} n’est en attente.`,
    });
  return dismissed.id;
}
