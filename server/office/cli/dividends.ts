import { Command } from 'commander';
import { readSnapshot, transact, type Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { paidDividends, payDividend } from '#server/works/dividends/dividends.ts';
import { planDividend, type DividendPlan } from '#server/works/dividends/plan.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { parseDecimal, readTypedNumber } from '#shared/money/decimal.ts';
import { formatCount, formatMoney } from '#shared/money/format.ts';
import type { Money } from '#shared/money/money.ts';
import { dollarsPerEuro } from '#shared/money/rate.ts';
import { symbolOf } from '#shared/parts.ts';
import { utcDay } from '#shared/time.ts';
import { paintingNamed } from './look-up.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';
import { figures, table } from './table.ts';

const FIRST_YEAR = 2000;
const MAX_DIVIDEND_CENTS = 1_000_000_000_00;
const HOLDERS_SHOWN = 20;

interface PayOptions extends DataOptions {
  readonly year: string;
  readonly amount: string;
  readonly dryRun?: boolean;
}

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
  if (cents === undefined || cents === 0 || cents > MAX_DIVIDEND_CENTS) {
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

const pay = operatorCommand('pay')
  .description('share a year’s dividend among those who hold a painting’s parts now')
  .argument('<painting>', 'its symbol or id')
  .requiredOption('--year <year>', 'the year that it is for; a painting pays once for each')
  .requiredOption('--amount <amount>', 'for all the parts together, in the painting’s listing currency')
  .option('--dry-run', 'show who would get what, and pay nothing')
  .action((name: string, options: PayOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      const [year, cents] = [readYear(context, options.year), readCents(options.amount)];
      const painting = await paintingNamed(context, name);
      const { reference, ...plan } = options.dryRun
        ? {
            reference: null,
            ...(await readSnapshot(context, (now) => planDividend(now, painting, year, cents))),
          }
        : await transact(context, (tx) => payDividend(tx, { paintingId: painting.id, year, cents }));
      printResult(
        options,
        {
          ok: true,
          dry_run: reference === null,
          reference,
          painting_id: painting.id,
          year,
          ...planAsJson(plan),
        },
        [
          `${year} dividend of ${symbolOf(painting.number)}, ${painting.title_en}: ${shown(plan.amount)} for ${counted(painting.total_parts, 'part')}.`,
          ...describeShares(plan),
          reference === null ? 'This was a dry run: nothing was paid.' : `Paid as ${reference}.`,
        ].join('\n'),
      );
    }),
  );

const list = readingCommand('list')
  .description('list the dividends paid, oldest first')
  .argument('[painting]', 'only this one’s: its symbol or id')
  .action((name: string | undefined, options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      const painting = name === undefined ? undefined : await paintingNamed(context, name);
      const paid = await paidDividends(context, painting?.id);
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
        },
        'No dividend has been paid.',
      );
      printResult(options, { ok: true, dividends }, lines);
    }),
  );

export const dividendsCommand = new Command('dividends')
  .description('pay and list dividends')
  .addCommand(pay)
  .addCommand(list);
