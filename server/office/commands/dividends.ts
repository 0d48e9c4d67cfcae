import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { runTask, type TaskKind } from '#server/platform/tasks/tasks.ts';
import { declareDividend, dividendPayment } from '#server/works/dividends/dividends.ts';
import { countDividends, listDividends, type ListedDividend } from '#server/works/dividends/listing.ts';
import {
  dividendReversal,
  expectedShortfalls,
  findDividend,
  reverseDividend,
  shortfallsOf,
  type Shortfall,
} from '#server/works/dividends/reversal.ts';
import type { Share } from '#server/works/shares.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatCount } from '#shared/money/format.ts';
import { dollarsPerEuro } from '#shared/money/rate.ts';
import { shownAmount } from '#shared/office/command.ts';
import {
  FIRST_DIVIDEND_YEAR,
  type dividendCommands,
  type DividendReversed,
  type Finished,
  type SharedOut,
} from '#shared/office/commands/dividends.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';
import { figures, table } from './table.ts';

function checkYear({ clock }: Context, year: number): void {
  const thisYear = new Date(clock.now()).getUTCFullYear();
  if (year <= thisYear) return;
  throw new OperatorError(
    {
      en: `${year} is not a year from ${FIRST_DIVIDEND_YEAR} to ${thisYear}.`,
      fr: `${year} n’est pas une année de ${FIRST_DIVIDEND_YEAR} à ${thisYear}.`,
    },
    { field: 'year' },
  );
}

/** Finishes what an earlier run of the same command decided, so it needs no new consent. */
export async function finish(context: Context, kind: TaskKind, reference: string): Promise<Finished> {
  await runTask(context, kind, reference);
  return { resumed: true, reference };
}

async function dividendNamed(
  context: Context,
  name: string,
  year: number | undefined,
): Promise<ListedDividend> {
  if (/^DIV-/i.test(name)) {
    const dividend = await findDividend(context, name.toUpperCase());
    if (year === undefined || year === dividend.year) return dividend;
    throw new OperatorError({
      en: `${dividend.reference} is for ${dividend.year}, not ${year}.`,
      fr: `${dividend.reference} concerne ${dividend.year}, et non ${year}.`,
    });
  }
  if (year === undefined) {
    throw new OperatorError({
      en: 'Name the dividend by its reference (DIV-…), or by its painting and its year.',
      fr: 'Désignez le dividende par sa référence (DIV-…), ou par son tableau et son année.',
    });
  }
  const { id, number } = await paintingNamed(context, name);
  const last = (await listDividends(context, { paintingId: id, year })).at(-1);
  if (last) return last;
  throw new OperatorError({
    en: `${symbolOf(number)} has paid no dividend for ${year}.`,
    fr: `${symbolOf(number)} n’a versé aucun dividende pour ${year}.`,
  });
}

export const asHolders = (shares: readonly Share[]): SharedOut['holders'] =>
  shares.map(({ memberId, email, parts, amount, paid }) => ({
    member_id: memberId,
    email,
    parts,
    amount: wireMoney.encode(amount),
    paid: wireMoney.encode(paid),
  }));

const asDebtors = (shortfalls: readonly Shortfall[]): DividendReversed['debtors'] =>
  shortfalls.map(({ email, owed }) => ({ email, owed: wireMoney.encode(owed) }));

export const dividendHandlers: Handlers<typeof dividendCommands> = {
  'dividends pay': {
    async run(context, { painting: name, year, amount: cents }, { commit, dryRun }) {
      checkYear(context, year);
      const painting = await paintingNamed(context, name);
      const last = (await listDividends(context, { paintingId: painting.id, year })).at(-1);
      if (last?.state === 'paying' && last.amount.cents === cents && !dryRun)
        return finish(context, dividendPayment, last.reference);
      const paid = await commit(async (tx) => {
        const declared = await declareDividend(tx, { paintingId: painting.id, year, cents });
        const { reference, rate, issuer } = declared;
        return {
          reference,
          painting_id: painting.id,
          symbol: symbolOf(painting.number),
          title: { en: painting.title_en, fr: painting.title_fr },
          parts: painting.total_parts,
          year,
          amount: wireMoney.encode(declared.amount),
          per_part: wireMoney.encode(declared.perPart),
          usd_per_euro: rate === null ? null : dollarsPerEuro(rate),
          issuer: { parts: issuer.parts, amount: wireMoney.encode(issuer.amount) },
          holders: asHolders(declared.shares),
        };
      });
      await runTask(context, dividendPayment, paid.reference);
      return paid;
    },
  },

  'dividends reverse': {
    async run(context, { dividend: name, year, reason }, { commit, dryRun }) {
      const named = await dividendNamed(context, name, year);
      if (named.reversal !== null && named.state === 'reversing' && !dryRun)
        return finish(context, dividendReversal, named.reversal);
      const expected = await expectedShortfalls(context, named.reference);
      const reversed = await commit(async (tx) => {
        const { reference, dividend } = await reverseDividend(tx, named.reference, reason);
        return {
          reference,
          dividend: dividend.reference,
          symbol: dividend.symbol,
          year: dividend.year,
          amount: wireMoney.encode(dividend.amount),
          issuer_amount: wireMoney.encode(dividend.issuerAmount),
          holders: dividend.holders,
          debtors: asDebtors(expected),
        };
      });
      await runTask(context, dividendReversal, reversed.reference);
      return { ...reversed, debtors: asDebtors(await shortfallsOf(context, reversed.reference)) };
    },
  },

  'dividends list': {
    async run(context, { painting: name, ...page }) {
      const painting = name === undefined ? undefined : await paintingNamed(context, name);
      const paid = await listDividends(context, { paintingId: painting?.id }, page);
      const dividends = paid.map(({ paintingId, at, amount, issuerAmount, ...rest }) => ({
        ...rest,
        painting_id: paintingId,
        t: new Date(at).toISOString(),
        amount: wireMoney.encode(amount),
        issuer_amount: wireMoney.encode(issuerAmount),
      }));
      return { dividends, total: await countDividends(context, painting?.id) };
    },
    print: ({ dividends }) =>
      table(
        dividends,
        {
          Paid: ({ t }) => t.slice(0, 10),
          Reference: ({ reference }) => reference,
          Painting: ({ symbol }) => symbol,
          Year: ({ year }) => year,
          Amount: figures(({ amount }) => shownAmount(amount, 'en')),
          Holders: figures(({ holders }) => formatCount(holders, 'en')),
          State: ({ state }) => state,
        },
        'No dividend has been paid.',
      ),
  },
};
