import { sql } from 'kysely';
import { markAtMidnight } from '#server/market/catalogue/marks.ts';
import { findPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { dayOf } from '#shared/books/series.ts';
import { money, sum, times, type Currency, type Money } from '#shared/money/money.ts';
import { convert, type Rate } from '#shared/money/rate.ts';
import { DAY_MS } from '#shared/time.ts';
import type { Estate } from './tables.ts';

/** Prices as the day of a death ended, in UTC. */
export interface Prices {
  readonly end: number;
  /** The last one published by then. */
  readonly rate: { readonly day: string; readonly usd_per_euro: Rate } | undefined;
  readonly markOf: (painting: PaintingRecord) => Promise<Money>;
  readonly worth: (amount: Money, currency: Currency) => Money;
}

export async function pricesAtDeath(context: Context, { died_on }: Estate): Promise<Prices> {
  const end = Date.parse(died_on) + DAY_MS;
  if (context.clock.now() < end) {
    throw new OperatorError({
      en: 'An estate is valued at the close of the day of the death, in UTC. That day is not over yet.',
      fr: 'Une succession est évaluée à la clôture du jour du décès, en UTC. Ce jour n’est pas terminé.',
    });
  }
  const rate = await context.db
    .selectFrom('rates')
    .select(['day', 'usd_per_euro'])
    .where('day', '<=', died_on)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    end,
    rate,
    async markOf(painting) {
      // The day's own close comes first: a mark set by hand also rewrites the next day's opening.
      const close = await context.db
        .selectFrom('closing_marks')
        .select('price')
        .where('painting_id', '=', painting.id)
        .where('day', '<', dayOf(end))
        .orderBy('day', 'desc')
        .limit(1)
        .executeTakeFirst();
      return money(close?.price ?? (await markAtMidnight(context, painting, dayOf(end))), painting.currency);
    },
    worth(amount, currency) {
      if (amount.currency === currency) return amount;
      if (rate) return convert(amount, currency, rate.usd_per_euro);
      throw new OperatorError({
        en: `No exchange rate is known on or before ${died_on}. Import the rates first.`,
        fr: `Aucun taux de change n’est connu au ${died_on}. Importez d’abord les taux.`,
      });
    },
  };
}

export interface Valuation {
  readonly rate: Prices['rate'];
  readonly holdings: readonly {
    readonly painting: PaintingRecord;
    readonly parts: number;
    readonly mark: Money;
    readonly value: Money;
  }[];
  readonly cash: Money;
  readonly total: Money;
}

/** What a member's books held as the day of their death ended, whatever has happened since. */
export async function valueEstate(context: Context, member: Member, estate: Estate): Promise<Valuation> {
  const { end, rate, markOf, worth } = await pricesAtDeath(context, estate);
  const rows = await context.db
    .selectFrom('activity')
    .select('painting_id')
    .select(sql<number>`cast(sum(parts_change) as bigint)`.as('parts'))
    .select(sql<number>`cast(sum(wallet_change) as bigint)`.as('cents'))
    .where('member_id', '=', member.id)
    .where('at', '<', end)
    .groupBy('painting_id')
    .execute();
  const holdings = [];
  for (const { painting_id, parts } of rows) {
    if (painting_id === null || parts === 0) continue;
    const painting = await findPainting(context, painting_id);
    const mark = await markOf(painting);
    holdings.push({ painting, parts, mark, value: worth(times(mark, parts), member.currency) });
  }
  holdings.sort((a, b) => a.painting.number - b.painting.number);
  const cash = money(
    rows.reduce((cents, row) => cents + row.cents, 0),
    member.currency,
  );
  return { rate, holdings, cash, total: sum([cash, ...holdings.map(({ value }) => value)], member.currency) };
}
