import { platform } from '#server/ledger/accounts.ts';
import { movement, totalOf, type Entry } from '#server/money/bank/files/statement.ts';
import { importStatements } from '#server/money/bank/import.ts';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { bookTotals } from '#server/money/house/totals.ts';
import type { ManualClock } from '#server/platform/clock.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import type { Stage } from './primary-sales.ts';

/** A statement with three deposits that were credited by hand, and three lines that wait for a person. */
export async function addSampleStatement({ tx, collectors, end }: Stage, clock: ManualClock): Promise<void> {
  clock.set(end);
  const bank = (await bookTotals(tx, {})).find(
    ({ book, currency }) => book === platform.bank.book && currency === 'EURO',
  );
  const opening = (bank?.debits ?? 0) - (bank?.credits ?? 0);
  const entries: Entry[] = [];
  const add = (daysAgo: number, cents: number, partyName: string, label: string): string => {
    const bankReference = `SAMPLE-${entries.length + 1}`;
    const only = movement({ cents, bankReference, labels: [label], partyName, partyIban: '', mark: null });
    entries.push({ day: utcDay(end - daysAgo * DAY_MS), cents, movements: [only] });
    return bankReference;
  };

  const payers = collectors.filter(({ currency }) => currency === 'EURO').slice(0, 3);
  for (const [at, { id, first_name, last_name }] of payers.entries()) {
    const [cents, transferReference] = [(at + 1) * 1500_00, await transferReferenceOf(tx, id)];
    const bankReference = add(5 - at, cents, `${first_name} ${last_name}`, `VIR SEPA ${transferReference}`);
    await creditTransfer(tx, { transferReference, bankReference, amount: money(cents, 'EURO') });
  }
  add(2, 600_00, 'Sample Payer', 'VIR SEPA ACHAT TABLEAU');
  add(1, 5000_00, 'Sample Gallery', 'VIR SEPA APPORT EN COMPTE COURANT');
  add(1, -18_50, '', 'FRAIS DE TENUE DE COMPTE');
  const closing = { day: utcDay(end - DAY_MS), cents: opening + totalOf(entries) };
  const statement = { account: null, currency: 'EUR', opening, closing, entries, pending: 0 };
  await importStatements(tx, { format: 'table', statements: [statement] });
}
