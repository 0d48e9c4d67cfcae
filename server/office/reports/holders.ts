import { sql } from 'kysely';
import { PLATFORM } from '#server/ledger/accounts.ts';
import type { Context } from '#server/platform/context.ts';
import { mulDiv } from '#shared/money/money.ts';
import type { HolderRow } from '#shared/office/commands/reports.ts';
import { symbolOf } from '#shared/parts.ts';
import { DAY_MS } from '#shared/time.ts';

interface Holding extends Pick<HolderRow, 'name' | 'email' | 'country' | 'parts'> {
  readonly number: number;
  readonly title_en: string;
  readonly title_fr: string;
  readonly issued: number;
}

/** Who held parts at the end of a UTC day, listed and reserved ones included: today's holdings, less what has moved since. */
export async function holdersAt({ db }: Context, date: string, paintingId?: string): Promise<HolderRow[]> {
  const chosen = paintingId === undefined ? sql`asset not in ('USD', 'EURO')` : sql`asset = ${paintingId}`;
  const { rows } = await sql<Holding>`
    with since as (
      select * from ledger_transfers
      where entry_id in (select id from ledger_entries where at >= ${Date.parse(date) + DAY_MS}) and ${chosen}
    ), holdings as (
      select owner, asset, sum(parts) as parts from (
        select owner, asset, available + held as parts from balances where ${chosen}
        union all select from_owner, asset, amount from since
        union all select to_owner, asset, -amount from since
      ) as changes where owner <> ${PLATFORM} group by owner, asset having sum(parts) > 0
    )
    select number, title_en, title_fr, first_name || ' ' || last_name as name, email, members.country, parts,
      sum(parts) over (partition by asset) as issued
    from holdings join paintings on paintings.id = asset left join members on members.id = owner
    order by number, parts desc, coalesce(email, '')`.execute(db);
  return rows.map(({ number, title_en, title_fr, issued, ...holder }) => ({
    date,
    symbol: symbolOf(number),
    title: { en: title_en, fr: title_fr },
    ...holder,
    percent: mulDiv(holder.parts, 100_000_000, issued) / 1_000_000,
  }));
}
