import { sql } from 'kysely';
import { CONSIGNOR_PREFIX } from '#server/ledger/accounts.ts';
import { lockCatalogue } from '#server/market/catalogue/paintings.ts';
import type { ConsignorRecord } from '#server/market/consignments/tables.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Currency } from '#shared/money/money.ts';
import { fold } from '#shared/text.ts';

export type ConsignorDetails = Pick<ConsignorRecord, 'name' | 'email' | 'address' | 'account_owner' | 'iban'>;

const idOf = (number: number): string => `C${String(number).padStart(4, '0')}`;

/** An operator names a consignor by their code (`C0042`, or `C42`) or by their name, whatever its case and accents. */
export async function consignorNamed(context: Context, typed: string): Promise<ConsignorRecord> {
  const id = idOf(Number(/^c(\d{1,9})$/i.exec(typed.trim())?.[1] ?? 0));
  const found = await context.db
    .selectFrom('consignors')
    .selectAll()
    .where((row) => row.or({ id, folded_name: fold(typed) }))
    .execute();
  const consignor = found.find((each) => each.id === id) ?? found[0];
  if (consignor) return consignor;
  const { consignors } = await listConsignors(context, { search: typed, limit: 3, offset: 0 });
  if (consignors.length > 0) {
    const alike = consignors.map((each) => `${each.name} (${each.id})`);
    throw new OperatorError({
      en: `There is no consignor ${typed}. Did you mean ${alike.join(' or ')}?`,
      fr: `Il n’y a pas de déposant ${typed}. Pensiez-vous à ${alike.join(' ou ')}\u00a0?`,
    });
  }
  throw new OperatorError({
    en: `There is no consignor ${typed}. Give their whole name, or their code, such as C0001.`,
    fr: `Il n’y a pas de déposant ${typed}. Donnez son nom complet, ou son code, par exemple C0001.`,
  });
}

async function save(
  { db }: Transaction,
  details: Omit<ConsignorRecord, 'folded_name'>,
): Promise<ConsignorRecord> {
  const consignor = { ...details, folded_name: fold(details.name) };
  const namesake = await db
    .selectFrom('consignors')
    .select(['id', 'name'])
    .where('folded_name', '=', consignor.folded_name)
    .where('id', '<>', consignor.id)
    .executeTakeFirst();
  if (namesake) {
    throw new OperatorError(
      {
        en: `${namesake.id} is already named ${namesake.name}.`,
        fr: `${namesake.id} s’appelle déjà ${namesake.name}.`,
      },
      { field: 'name' },
    );
  }
  await db
    .insertInto('consignors')
    .values(consignor)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(consignor))
    .execute();
  return consignor;
}

export async function addConsignor(tx: Transaction, details: ConsignorDetails): Promise<ConsignorRecord> {
  await lockCatalogue(tx);
  const { total } = await tx.db
    .selectFrom('consignors')
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return save(tx, { ...details, id: idOf(total + 1), created_at: tx.clock.now() });
}

/** Gives the consignor as they were, and as they now are. A payout already requested keeps its bank account. */
export async function editConsignor(
  tx: Transaction,
  typed: string,
  changes: Partial<ConsignorDetails>,
): Promise<[ConsignorRecord, ConsignorRecord]> {
  await lockCatalogue(tx);
  const before = await consignorNamed(tx, typed);
  return [before, await save(tx, { ...before, ...changes })];
}

/** By name. `search` is any part of a name, an e-mail address or a code. */
export async function listConsignors(
  { db }: Context,
  { search = '', limit, offset }: { search?: string | undefined; limit: number; offset: number },
): Promise<{ consignors: (ConsignorRecord & { paintings: number })[]; total: number }> {
  const pattern = `%${fold(search).replaceAll(/[!%_]/g, '!$&')}%`;
  const matching = db
    .selectFrom('consignors')
    .where(
      sql<boolean>`lower(id) || ' ' || folded_name || ' ' || coalesce(email, '') like ${pattern} escape '!'`,
    );
  const { total } = await matching
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const consignors = await matching
    .selectAll()
    .select(
      sql<number>`(select count(*) from consignments where consignor_id = consignors.id)`.as('paintings'),
    )
    .orderBy('folded_name')
    .limit(limit)
    .offset(offset)
    .execute();
  return { consignors, total };
}

/** Each part of what a consignor can be paid now: `consignor_id`, `currency` and a signed `amount`. */
export const payable = sql`(
  select id as consignor_id, asset as currency, available as amount
  from consignors join balances on owner = ${CONSIGNOR_PREFIX} || id
  union all select consignor_id, asset, available
  from consignments join balances on owner = ${CONSIGNOR_PREFIX} || consignor_id || ':' || painting_id
  union all select consignor_id, currency, -overpaid from consignments join paintings on id = painting_id
) as payable`;

export interface Payable {
  readonly consignor_id: string;
  readonly currency: Currency;
  /** Negative if they were paid for a sale or a dividend that was later taken back. */
  readonly amount: number;
}

/** What each consignor can be paid now, where that is not zero. Payouts under way are not in it. */
export async function payableToConsignors({ db }: Context): Promise<Payable[]> {
  const { rows } = await sql<Payable>`
    select consignor_id, currency, sum(amount) as amount from ${payable}
    group by consignor_id, currency having sum(amount) <> 0 order by currency`.execute(db);
  return rows;
}
