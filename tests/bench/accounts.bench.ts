import { expect } from '@playwright/test';
import { sql } from 'kysely';
import { totalBooks } from '#server/money/house/totals.ts';
import { startMarket } from '../support/market.ts';
import { addStaff } from '../support/staff.ts';
import { onEachEngine } from './engines.ts';
import { median, report } from './report.ts';

const TRADES = 1_000_000;
/** Five years of them. */
const APART_MS = 157_680;
const TARGET_MS = 200;

onEachEngine('the accounts with a million trades', async (engine) => {
  await using market = await startMarket({ practice: false, now: Date.now() });
  const { context } = market;
  // Each trade's money, as its entry has it: a card pays a seller and a fee.
  for (const statement of [
    `insert into ledger_entries
     with recursive counted (i) as (select cast(1 as bigint) union all select i + 1 from counted where i < ${TRADES})
     select i, 'trade ' || i, 'close', 'purchase', ${Date.now()} - (${TRADES} - i) * ${APART_MS} from counted`,
    `insert into ledger_transfers
     select id, position, case id % 2 when 0 then 'EURO' else 'USD' end, amount, 'platform', 'card', owner, book
     from ledger_entries cross join (
       select 0 as position, 2500 as amount, 'seller' as owner, 'available' as book
       union all select 1, 50, 'platform', 'fees'
     ) as shares order by id, position`,
    'analyze',
  ])
    await sql.raw(statement).execute(context.db);

  const totalled = async () =>
    (await context.db.selectFrom('book_days_cursor').selectAll().executeTakeFirst())?.last_entry;
  const began = performance.now();
  while ((await totalled()) !== TRADES) await totalBooks(context);
  report(`${engine}: totalling them once, after an upgrade`, (performance.now() - began) / 1000, 's');

  const auditor = await addStaff(market, 'auditor');
  expect((await auditor.run('accounts', {})).currencies[0].cash).toBe((TRADES / 2) * 25.5);
  for (const name of ['accounts', 'accounts history', 'reports trial-balance', 'reports fees']) {
    const times: number[] = [];
    for (let round = 0; round < 9; round += 1) {
      const start = performance.now();
      await auditor.run(name, {});
      times.push(performance.now() - start);
    }
    report(`  ${name}, over HTTP`, median(times), 'ms', TARGET_MS);
  }
});
