import { Command } from 'commander';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { runTask, type TaskKind } from '#server/platform/tasks/tasks.ts';
import {
  declareDividend,
  dividendPayment,
  type DeclaredDividend,
} from '#server/works/dividends/dividends.ts';
import { listDividends, type ListedDividend } from '#server/works/dividends/listing.ts';
import type { DividendPlan } from '#server/works/dividends/plan.ts';
import {
  dividendReversal,
  expectedShortfalls,
  findDividend,
  reverseDividend,
  shortfallsOf,
  type Reversal,
  type Shortfall,
} from '#server/works/dividends/reversal.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { parseDecimal, readTypedNumber } from '#shared/money/decimal.ts';
import { formatCount, formatMoney } from '#shared/money/format.ts';
import type { Money } from '#shared/money/money.ts';
import { dollarsPerEuro } from '#shared/money/rate.ts';
import { symbolOf } from '#shared/parts.ts';
import { MAX_AMOUNT_CENTS } from '#shared/rules/amounts.ts';
import { utcDay } from '#shared/time.ts';
import { paintingNamed } from '../commands/look-up.ts';
import { figures, table } from '../commands/table.ts';
import { carryOut, moneyCommand, type MoneyOptions, type Report } from './money-command.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';

const FIRST_YEAR = 2000;
const HOLDERS_SHOWN = 20;

const shown = (amount: Money): string => formatMoney(amount, 'en');
const counted = (count: number, noun: string): string =>
  `${formatCount(count, 'en')} ${noun}${count === 1 ? '' : 's'}`;

function readCents(typed: string): number {
  const number = readTypedNumber(typed);
  if (number.kind === 'ambiguous') {
    throw new OperatorError(
      `--amount ${typed} could mean ${number.asGrouped} or ${number.asDecimal}. Write it with two decimals, such as ${number.asGrouped}.00.`,
    );
  }
  const cents = number.kind === 'number' ? parseDecimal(number.plain, 2) : undefined;
  if (cents === undefined || cents === 0 || cents > MAX_AMOUNT_CENTS) {
    throw new OperatorError(
      `--amount ${typed} is not an amount from 0.01 to 1,000,000,000.00 with at most two decimals. Leave out the currency: it is the painting’s.`,
    );
  }
  return cents;
}

function readYear({ clock }: Context, typed: string): number {
  const [year, thisYear] = [Number(typed), new Date(clock.now()).getUTCFullYear()];
  if (!/^\d{4}$/.test(typed.trim()) || year < FIRST_YEAR || year > thisYear)
    throw new OperatorError(`--year ${typed} is not a year from ${FIRST_YEAR} to ${thisYear}.`);
  return year;
}

function describeShares({ shares, issuer }: DividendPlan): string[] {
  const lines = shares.slice(0, HOLDERS_SHOWN).map(({ email, parts, amount, paid }) => {
    const converted = paid.currency === amount.currency ? '' : `, paid as ${shown(paid)}`;
    return `  ${email}: ${counted(parts, 'part')}, ${shown(amount)}${converted}`;
  });
  if (shares.length > HOLDERS_SHOWN)
    lines.push(`  and ${counted(shares.length - HOLDERS_SHOWN, 'other holder')}; --json lists them all`);
  if (issuer.parts > 0)
    lines.push(`  the issuer: ${counted(issuer.parts, 'unsold part')}, ${shown(issuer.amount)}`);
  return lines;
}

function planAsJson({ amount, perPart, rate, shares, issuer }: DividendPlan): object {
  return {
    amount: wireMoney.encode(amount),
    per_part: wireMoney.encode(perPart),
    usd_per_euro: rate === null ? null : dollarsPerEuro(rate),
    issuer: { parts: issuer.parts, amount: wireMoney.encode(issuer.amount) },
    holders: shares.map((share) => ({
      member_id: share.memberId,
      email: share.email,
      parts: share.parts,
      amount: wireMoney.encode(share.amount),
      paid: wireMoney.encode(share.paid),
    })),
  };
}

function reportPayment(
  dividend: DeclaredDividend,
  painting: PaintingRecord,
  year: number,
  done: boolean,
): Report {
  const reference = done ? dividend.reference : null;
  const lines = [
    `${year} dividend of ${symbolOf(painting.number)}, ${painting.title_en}: ${shown(dividend.amount)} for ${counted(painting.total_parts, 'part')}.`,
    ...describeShares(dividend),
    ...(done ? [`Paid as ${reference}.`] : []),
  ];
  return {
    json: { reference, painting_id: painting.id, year, ...planAsJson(dividend) },
    text: lines.join('\n'),
  };
}

/** Finishes what an earlier run of the same command began. */
async function resume(
  context: Context,
  options: DataOptions,
  kind: TaskKind,
  reference: string,
): Promise<void> {
  await runTask(context, kind, reference);
  printResult(
    options,
    { ok: true, dry_run: false, resumed: true, reference },
    `Finished ${reference}, which an earlier run had begun.`,
  );
}

const pay = moneyCommand('pay')
  .description('share a year’s dividend among those who hold a painting’s parts now')
  .argument('<painting>', 'its symbol or id')
  .requiredOption('--year <year>', 'the year that it is for; a painting pays once for each')
  .requiredOption('--amount <amount>', 'for all the parts together, in the painting’s listing currency')
  .action((name: string, options: MoneyOptions & { year: string; amount: string }) =>
    withMarketplace(options, 'refuse', async (context) => {
      const [year, cents] = [readYear(context, options.year), readCents(options.amount)];
      const painting = await paintingNamed(context, name);
      const last = (await listDividends(context, { paintingId: painting.id, year })).at(-1);
      if (last?.state === 'paying' && last.amount.cents === cents && !options.dryRun)
        return resume(context, options, dividendPayment, last.reference);
      return carryOut(context, options, {
        work: (tx) => declareDividend(tx, { paintingId: painting.id, year, cents }),
        amountOf: ({ amount }) => amount,
        finish: ({ reference }) => runTask(context, dividendPayment, reference),
        report: (dividend, done) => reportPayment(dividend, painting, year, done),
      });
    }),
  );

function reportReversal(
  { reference, dividend }: Reversal,
  shortfalls: readonly Shortfall[],
  done: boolean,
): Report {
  const lines = [
    `${dividend.year} dividend of ${dividend.symbol}, ${dividend.reference}: ${shown(dividend.amount)} ${done ? 'was' : 'would be'} taken back from ${counted(dividend.holders, 'holder')}${dividend.issuerAmount.cents > 0 ? ' and the issuer' : ''}.`,
    ...shortfalls
      .slice(0, HOLDERS_SHOWN)
      .map(({ email, owed }) => `  ${email} ${done ? 'owes' : 'would owe'} ${shown(owed)} of it`),
    shortfalls.length > HOLDERS_SHOWN &&
      `  and ${counted(shortfalls.length - HOLDERS_SHOWN, 'other debtor')}; --json lists them all`,
    done && `Reversed as ${reference}. That year can be paid again.`,
  ];
  return {
    json: {
      reference: done ? reference : null,
      dividend: dividend.reference,
      amount: wireMoney.encode(dividend.amount),
      holders: dividend.holders,
      debtors: shortfalls.map(({ email, owed }) => ({ email, owed: wireMoney.encode(owed) })),
    },
    text: lines.filter(Boolean).join('\n'),
  };
}

async function dividendNamed(
  context: Context,
  name: string,
  typedYear: string | undefined,
): Promise<ListedDividend> {
  if (/^\s*DIV-/i.test(name)) {
    const dividend = await findDividend(context, name.trim().toUpperCase());
    if (typedYear === undefined || readYear(context, typedYear) === dividend.year) return dividend;
    throw new OperatorError(`${dividend.reference} is for ${dividend.year}, not ${typedYear}.`);
  }
  if (typedYear === undefined)
    throw new OperatorError('Name the dividend by its reference (DIV-…), or by its painting and --year.');
  const [painting, year] = [await paintingNamed(context, name), readYear(context, typedYear)];
  const last = (await listDividends(context, { paintingId: painting.id, year })).at(-1);
  if (!last) throw new OperatorError(`${symbolOf(painting.number)} has paid no dividend for ${year}.`);
  return last;
}

const reverse = moneyCommand('reverse')
  .description('take a dividend back from its holders, so that its year can be paid again')
  .argument('<dividend>', 'its reference, or else its painting’s symbol or id, with --year')
  .option('--year <year>', 'the year that it was for')
  .requiredOption('--reason <text>', 'why; each holder reads it')
  .action((name: string, options: MoneyOptions & { year?: string; reason: string }) =>
    withMarketplace(options, 'refuse', async (context) => {
      const { reference, state, reversal } = await dividendNamed(context, name, options.year);
      if (reversal !== null && state === 'reversing' && !options.dryRun)
        return resume(context, options, dividendReversal, reversal);
      let shortfalls = await expectedShortfalls(context, reference);
      return carryOut(context, options, {
        work: (tx) => reverseDividend(tx, reference, options.reason),
        amountOf: ({ dividend }) => dividend.amount,
        async finish(outcome) {
          await runTask(context, dividendReversal, outcome.reference);
          shortfalls = await shortfallsOf(context, outcome.reference);
        },
        report: (outcome, done) => reportReversal(outcome, shortfalls, done),
      });
    }),
  );

const list = readingCommand('list')
  .description('list the dividends paid, oldest first')
  .argument('[painting]', 'only this one’s: its symbol or id')
  .action((name: string | undefined, options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      const painting = name === undefined ? undefined : await paintingNamed(context, name);
      const paid = await listDividends(context, { paintingId: painting?.id });
      const dividends = paid.map(({ paintingId, at, amount, issuerAmount, ...rest }) => ({
        ...rest,
        painting_id: paintingId,
        t: new Date(at).toISOString(),
        amount: wireMoney.encode(amount),
        issuer_amount: wireMoney.encode(issuerAmount),
      }));
      const lines = table(
        paid,
        {
          Paid: ({ at }) => utcDay(at),
          Reference: ({ reference }) => reference,
          Painting: ({ symbol }) => symbol,
          Year: ({ year }) => year,
          Amount: figures(({ amount }) => shown(amount)),
          Holders: figures(({ holders }) => formatCount(holders, 'en')),
          State: ({ state }) => state,
        },
        'No dividend has been paid.',
      );
      printResult(options, { ok: true, dividends }, lines);
    }),
  );

export const dividendsCommand = new Command('dividends')
  .description('pay, reverse and list dividends')
  .addCommand(pay)
  .addCommand(reverse)
  .addCommand(list);
