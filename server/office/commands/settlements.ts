import { findPainting } from '#server/market/catalogue/paintings.ts';
import { recordByHand } from '#server/money/bank/by-hand.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { runTask, unfinishedTasks } from '#server/platform/tasks/tasks.ts';
import { settleLoss } from '#server/works/settlements/loss.ts';
import { settlementPayout } from '#server/works/settlements/payout.ts';
import {
  costsWithPayouts,
  countUnpaidCosts,
  describeSettlement,
  settlementOf,
} from '#server/works/settlements/reading.ts';
import { settleOffer, type Settled } from '#server/works/settlements/settle.ts';
import type { SettlementRecord } from '#server/works/settlements/tables.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { dollarsPerEuro } from '#shared/money/rate.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { Finished } from '#shared/office/commands/dividends.ts';
import {
  costStates,
  describePrice,
  type settlementCommands,
  type SettlementCost,
  type SettlementMade,
  type ShownSettlement,
} from '#shared/office/commands/settlements.ts';
import { symbolOf } from '#shared/parts.ts';
import { asHolders, finish } from './dividends.ts';
import type { Caller, Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';
import { figures, table } from './table.ts';

type CostRow = Awaited<ReturnType<ReturnType<typeof costsWithPayouts>['execute']>>[number];

function toCost({ id, label_en, label_fr, amount, currency, payout, state }: CostRow): SettlementCost {
  return {
    cost: id,
    label: { en: label_en, fr: label_fr },
    amount: wireMoney.encode(money(amount, currency)),
    state: state === null ? 'owed' : state === 'APPROVED' ? 'paid' : 'pending',
    payout,
  };
}

async function show(context: Context, record: SettlementRecord): Promise<ShownSettlement> {
  const { reference, life, offer, bank_reference, reason, rate } = record;
  const { number, title_en, title_fr, total_parts } = await findPainting(context, record.painting_id);
  const { price, proceeds } = await describeSettlement(context, record, total_parts);
  const costs = costsWithPayouts(context).where('settlement', '=', reference).orderBy('settlement_costs.id');
  return {
    reference,
    symbol: symbolOf(number),
    title: { en: title_en, fr: title_fr },
    life,
    t: new Date(record.at).toISOString(),
    offer,
    bank_reference,
    reason,
    price: wireMoney.encode(price),
    costs: (await costs.execute()).map(toCost),
    proceeds: wireMoney.encode(proceeds),
    parts: total_parts,
    usd_per_euro: rate === null ? null : dollarsPerEuro(rate),
    issuer: {
      parts: record.issuer_parts,
      amount: wireMoney.encode(money(record.issuer_amount, record.currency)),
    },
  };
}

async function isPaying(context: Context, { reference }: SettlementRecord): Promise<boolean> {
  return (await unfinishedTasks(context, settlementPayout)).includes(reference);
}

/** Decides a settlement and pays it, or finishes the one that an earlier run of the same command decided. */
async function decideAndPay(
  context: Context,
  name: string,
  { commit, dryRun }: Caller<SettlementMade | Finished>,
  isSame: (earlier: SettlementRecord) => boolean,
  decide: (tx: Transaction, paintingId: string) => Promise<Settled>,
): Promise<SettlementMade | Finished> {
  const { id } = await paintingNamed(context, name);
  const earlier = await settlementOf(context, id);
  if (earlier && isSame(earlier) && !dryRun && (await isPaying(context, earlier)))
    return finish(context, settlementPayout, earlier.reference);
  const made = await commit(async (tx) => {
    const { record, shares } = await decide(tx, id);
    return { ...(await show(tx, record)), reference: record.reference, holders: asHolders(shares) };
  });
  await runTask(context, settlementPayout, made.reference);
  return made;
}

const costColumns = {
  Cost: ({ cost }: SettlementCost) => String(cost),
  For: ({ label }: SettlementCost) => label.en,
  Amount: figures(({ amount }: SettlementCost) => shownAmount(amount, 'en')),
};

export const settlementHandlers: Handlers<typeof settlementCommands> = {
  'offers settle': {
    run: (context, { painting }, caller) =>
      decideAndPay(context, painting, caller, ({ life }) => life === 'sold', settleOffer),
  },

  'paintings loss': {
    run: (context, { painting, amount: cents, bankReference, cost: costs, reason, another }, caller) =>
      decideAndPay(
        context,
        painting,
        caller,
        ({ life, amount }) => life === 'lost' && amount === cents,
        (tx, paintingId) =>
          recordByHand(tx, another, async () => {
            const settled = await settleLoss(tx, { paintingId, cents, bankReference, costs, reason });
            return { ...settled, reference: settled.record.reference, repeated: false };
          }),
      ),
  },

  'paintings settlement': {
    async run(context, { painting }) {
      const record = await settlementOf(context, (await paintingNamed(context, painting)).id);
      if (!record) return { settlement: null };
      const { holders_paid } = await context.db
        .selectFrom('settlement_shares')
        .select((row) => row.fn.countAll<number>().as('holders_paid'))
        .where('settlement', '=', record.reference)
        .executeTakeFirstOrThrow();
      const paying = await isPaying(context, record);
      return { settlement: { ...(await show(context, record)), holders_paid, paying } };
    },
    print({ settlement }) {
      if (!settlement) return 'This painting was neither sold nor lost.';
      const { reference, holders_paid, paying, issuer, costs } = settlement;
      const states = {
        State: ({ state, payout }: SettlementCost) => `${costStates[state].en} ${payout ?? ''}`,
      };
      return [
        ...describePrice(settlement).map(({ en }) => en),
        `  holders paid${paying ? ' so far' : ''} under ${reference}: ${holders_paid}`,
        `  the issuer: ${shownAmount(issuer.amount, 'en')}`,
        table(costs, { ...costColumns, ...states }, 'It had no costs.'),
      ].join('\n');
    },
  },

  'payouts costs': {
    async run(context, { limit, offset }) {
      const rows = await costsWithPayouts(context)
        .innerJoin('paintings', 'paintings.id', 'painting_id')
        .select('number')
        .where('payouts.reference', 'is', null)
        .orderBy('settlement_costs.id')
        .limit(limit)
        .offset(offset)
        .execute();
      const costs = rows.map((row) => ({ ...toCost(row), symbol: symbolOf(row.number) }));
      return { costs, total: await countUnpaidCosts(context) };
    },
    print: ({ costs }) =>
      table(costs, { Painting: ({ symbol }) => symbol, ...costColumns }, 'No cost is owed.'),
  },
};
