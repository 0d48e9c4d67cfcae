import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import type { BankLine } from '#shared/office/bank-lines.ts';
import { fold } from '#shared/text.ts';
import { amountOfLine } from './lines.ts';
import type { LineRecord } from './tables.ts';

export interface LineFilter {
  readonly unmatched: boolean;
  readonly search?: string | undefined;
}

function matching({ unmatched, search }: LineFilter): ReturnType<typeof sql<boolean>> {
  const pattern = `%${fold(search ?? '').replaceAll(/[!%_]/g, '!$&')}%`;
  return sql<boolean>`${unmatched ? sql`waits is not null` : sql`true`}
    and ${search ? sql`words like ${pattern} escape '!'` : sql`true`}`;
}

export async function countLines({ db }: Context, filter: LineFilter): Promise<number> {
  const query = db.selectFrom('bank_lines').select((row) => row.fn.countAll<number>().as('total'));
  return (await query.where(matching(filter)).executeTakeFirstOrThrow()).total;
}

/** Newest first. */
export function listLines(
  { db }: Context,
  filter: LineFilter & { readonly limit: number; readonly offset: number },
): Promise<LineRecord[]> {
  return db
    .selectFrom('bank_lines')
    .selectAll()
    .where(matching(filter))
    .orderBy('day', 'desc')
    .orderBy('id', 'desc')
    .limit(filter.limit)
    .offset(filter.offset)
    .execute();
}

/** Lines as they now stand, with their matches, in the order of their numbers. */
export async function describeLines({ db }: Context, ids: readonly number[]): Promise<BankLine[]> {
  const described: BankLine[] = [];
  for (const slice of slicesOf(ids)) {
    const lines = await db
      .selectFrom('bank_lines')
      .selectAll()
      .where('id', 'in', slice)
      .orderBy('id')
      .execute();
    const matches = await db
      .selectFrom('bank_matches')
      .leftJoin('bank_credits', 'bank_credits.reference', 'bank_matches.reference')
      .leftJoin('withdrawals', 'withdrawals.reference', 'bank_matches.reference')
      .leftJoin('members', (join) =>
        join.on('members.id', '=', sql`coalesce(bank_credits.member_id, withdrawals.member_id)`),
      )
      .select(['line_id', 'kind', 'bank_matches.reference', 'email', 'booked'])
      .where('line_id', 'in', slice)
      .orderBy('bank_matches.reference')
      .execute();
    for (const line of lines) {
      const { id, day, bank_reference, label, party_name, party_iban, waits } = line;
      described.push({
        line: id,
        day,
        amount: wireMoney.encode(amountOfLine(line)),
        bank_reference,
        label,
        party_name,
        party_iban,
        waits,
        matches: matches
          .filter(({ line_id }) => line_id === id)
          .map(({ kind, reference, email, booked }) => ({
            kind: kind === 'reversal' || kind === 'offer' ? 'recorded' : kind,
            reference: kind === 'duplicate' ? null : reference,
            email,
            booked: booked === 1,
          })),
      });
    }
  }
  return described;
}
