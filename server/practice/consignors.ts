import { addConsignor } from '#server/money/consignors/consignors.ts';
import { confirmBatch, createBatch, exportBatch } from '#server/money/withdrawals/batches.ts';
import { payConsignor } from '#server/money/withdrawals/payouts.ts';
import type { Transaction } from '#server/platform/context.ts';
import { consign } from '#server/works/consignments/consign.ts';
import { DAY_MS, HOUR_MS } from '#shared/time.ts';
import type { Sale, Stage } from './primary-sales.ts';
import type { Moment } from './timeline.ts';

/** Their check digits are right, but no bank has the code 00000. */
const samples = [
  { name: 'Sample Estate', email: 'estate@example.org', iban: 'FR7600000000000000000000194', bps: 2000 },
  {
    name: 'Sample Foundation',
    email: 'foundation@example.org',
    iban: 'FR7600000000000000000000291',
    bps: 1250,
  },
  { name: 'Sample Studio', email: 'studio@example.org', iban: 'FR7600000000000000000000388', bps: 3000 },
];

async function payInOneBatch(tx: Transaction): Promise<void> {
  for (const [index, { name }] of samples.entries())
    await payConsignor(tx, name, 'EURO', (index + 1) * 600_00);
  const { reference } = await createBatch(tx, { currency: 'EURO', format: 'csv' });
  if (reference === null) throw new Error('The sample payouts made no batch');
  await exportBatch(tx, reference, () => Promise.resolve());
  await confirmBatch(tx, reference);
}

/** Each consigned one painting that has sold out and two that have not. All were paid once, and two payouts wait. */
export function sampleConsignors({ tx, start, end }: Stage, sales: readonly Sale[]): Moment[] {
  const soldOut = sales.filter(
    ({ percentSold, painting }) => percentSold === 100 && painting.currency === 'EURO',
  );
  const present = sales.filter(({ percentSold }) => percentSold < 100);
  return [
    ...samples.map(({ bps, ...details }, index) => ({
      at: start,
      async happen() {
        const { id } = await addConsignor(tx, { ...details, address: null, account_owner: null });
        for (const { painting } of [
          ...soldOut.slice(index, index + 1),
          ...present.slice(2 * index, 2 * index + 2),
        ])
          await consign(tx, { painting_id: painting.id, consignor_id: id, commission_bps: bps });
      },
    })),
    { at: end - 40 * DAY_MS, happen: () => payInOneBatch(tx) },
    ...samples.slice(1).map(({ name }, index) => ({
      at: end - (index + 4) * HOUR_MS,
      happen: () => payConsignor(tx, name, 'EURO', (index + 1) * 950_00),
    })),
  ];
}
