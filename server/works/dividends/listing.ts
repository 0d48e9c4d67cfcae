import type { Context } from '#server/platform/context.ts';
import { money, type Money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Text } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';

export interface ListedDividend {
  readonly reference: string;
  readonly paintingId: string;
  readonly symbol: string;
  readonly year: number;
  readonly at: number;
  readonly amount: Money;
  readonly issuerAmount: Money;
  /** Those paid so far. */
  readonly holders: number;
  readonly state: 'paying' | 'paid' | 'reversing' | 'reversed';
  /** The reference of its reversal. */
  readonly reversal: string | null;
}

export interface DividendFilter {
  readonly paintingId?: string | undefined;
  readonly year?: number;
  readonly reference?: string;
}

/** Oldest first. */
export async function listDividends(
  { db }: Context,
  filter: DividendFilter,
  page?: { limit: number; offset: number; newestFirst: boolean },
): Promise<ListedDividend[]> {
  const order = page?.newestFirst ? 'desc' : 'asc';
  let query = db
    .selectFrom('dividends')
    .innerJoin('paintings', 'paintings.id', 'painting_id')
    .leftJoin('dividend_reversals as reversals', 'reversals.dividend', 'dividends.reference')
    .selectAll('dividends')
    .select((row) => [
      'number',
      'reversals.reference as reversal',
      row
        .selectFrom('dividend_shares as shares')
        .select(row.fn.countAll<number>().as('count'))
        .whereRef('shares.dividend', '=', 'dividends.reference')
        .as('holders'),
      row
        .selectFrom('task_steps')
        .select('position')
        .where('task', '=', row.fn.coalesce('reversals.reference', 'dividends.reference'))
        .limit(1)
        .as('step'),
    ])
    .orderBy('dividends.at', order)
    .orderBy('number', order)
    .orderBy('dividends.year', order)
    .orderBy('attempt', order);
  if (page) query = query.limit(page.limit).offset(page.offset);
  if (filter.paintingId !== undefined) query = query.where('painting_id', '=', filter.paintingId);
  if (filter.year !== undefined) query = query.where('dividends.year', '=', filter.year);
  if (filter.reference !== undefined) query = query.where('dividends.reference', '=', filter.reference);
  return (await query.execute()).map((row) => {
    const [underWay, done] = row.reversal
      ? (['reversing', 'reversed'] as const)
      : (['paying', 'paid'] as const);
    return {
      reference: row.reference,
      paintingId: row.painting_id,
      symbol: symbolOf(row.number),
      year: row.year,
      at: row.at,
      amount: money(row.amount, row.currency),
      issuerAmount: money(row.issuer_amount, row.currency),
      holders: row.holders ?? 0,
      state: row.step === null ? done : underWay,
      reversal: row.reversal,
    };
  });
}

/** Where a dividend stands, as the reason for refusing to pay or reverse it. */
export function describeState({ year, symbol, at, reference, reversal, state }: ListedDividend): Text {
  const states = {
    paying: {
      en: `is still being paid, as ${reference}. A running server finishes it, and so does paying the same dividend again`,
      fr: `est en cours de versement, sous ${reference}. Le serveur le termine ; le verser de nouveau à l’identique le termine aussi`,
    },
    paid: {
      en: `was already paid on ${utcDay(at)}, as ${reference}`,
      fr: `a déjà été versé le ${utcDay(at)}, sous ${reference}`,
    },
    reversing: {
      en: `is still being reversed. A running server finishes that, and so does reversing ${reference} again`,
      fr: `est en cours d’annulation. Le serveur la termine ; annuler de nouveau ${reference} la termine aussi`,
    },
    reversed: { en: `was already reversed, as ${reversal}`, fr: `a déjà été annulé, sous ${reversal}` },
  };
  return {
    en: `The ${year} dividend of ${symbol} ${states[state].en}.`,
    fr: `Le dividende ${year} de ${symbol} ${states[state].fr}.`,
  };
}

export async function countDividends({ db }: Context, paintingId: string | undefined): Promise<number> {
  let query = db.selectFrom('dividends').select(db.fn.countAll<number>().as('total'));
  if (paintingId !== undefined) query = query.where('painting_id', '=', paintingId);
  return (await query.executeTakeFirstOrThrow()).total;
}
