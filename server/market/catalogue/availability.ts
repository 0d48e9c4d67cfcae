import { ISSUER } from '#server/ledger/accounts.ts';
import type { Context } from '#server/platform/context.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { percentChange } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { listedParts } from '../trading/book.ts';
import type { PaintingRecord } from './paintings.ts';

type Terms = Pick<PaintingRecord, 'id' | 'market' | 'total_parts' | 'issue_price' | 'reference_price'>;
type Figures = Pick<Painting, 'market' | 'percentage' | 'total_part' | 'sold_out_part' | 'available_part'>;

/** Returns the function that gives one of these paintings the figures that trading changes. */
export async function describeAvailability(
  context: Context,
  ids: readonly string[],
): Promise<(painting: Terms) => Figures> {
  const balances = await context.db
    .selectFrom('balances')
    .selectAll()
    .where('owner', '=', ISSUER)
    .where('asset', 'in', ids)
    .execute();
  const unsold = new Map(balances.map((balance) => [balance.asset, balance]));
  const listed = await listedParts(context, ids);
  return ({ id, market, total_parts, issue_price, reference_price }) => {
    const { available = 0, held = 0 } = unsold.get(id) ?? {};
    return {
      market,
      percentage: percentChange(issue_price, reference_price),
      total_part: total_parts,
      sold_out_part: total_parts - available - held,
      available_part: market === Market.resale ? (listed.get(id) ?? 0) : available,
    };
  };
}
