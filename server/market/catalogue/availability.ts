import { ISSUER } from '#server/ledger/accounts.ts';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { Painting, tradingFigures } from '#shared/contract/catalogue.ts';
import { money, percentChange } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { bandOf } from '../trading/band.ts';
import { listedParts } from '../trading/book.ts';
import { haltOf } from '../trading/halted.ts';
import { openingMark } from './marks.ts';
import type { PaintingRecord } from './paintings.ts';

type Figures = Pick<Painting, keyof typeof tradingFigures>;

/** Returns the function that gives one of these paintings the figures that trading changes. */
export async function describeAvailability(
  context: Context,
  ids: readonly string[],
): Promise<(painting: PaintingRecord) => Figures> {
  const balances = await context.db
    .selectFrom('balances')
    .selectAll()
    .where('owner', '=', ISSUER)
    .where('asset', 'in', ids)
    .execute();
  const unsold = new Map(balances.map((balance) => [balance.asset, balance]));
  const listed = await listedParts(context, ids);
  const settings = await readSettings(context);
  return (painting) => {
    const { id, market, total_parts, issue_price, mark, last_price, currency } = painting;
    const { available = 0, held = 0 } = unsold.get(id) ?? {};
    const isActive = painting.life === 'active';
    return {
      market,
      life: painting.life,
      percentage: percentChange(issue_price, mark),
      day_percentage:
        market === Market.resale && isActive
          ? percentChange(openingMark(painting, context.clock.now()), mark)
          : null,
      last_price: last_price === null ? null : money(last_price, currency),
      band: isActive ? bandOf(context, settings, painting) : null,
      halt: isActive ? haltOf(settings, painting) : null,
      total_part: total_parts,
      ...(market === Market.primary &&
        painting.sale_deadline !== null && {
          sale_terms: {
            deadline: painting.sale_deadline,
            minimum_part: painting.sale_minimum,
            minimum_reached: !painting.proceeds_held,
          },
        }),
      sold_out_part: painting.life === 'refunded' ? 0 : total_parts - available - held,
      available_part: market === Market.resale && isActive ? (listed.get(id) ?? 0) : available,
    };
  };
}
