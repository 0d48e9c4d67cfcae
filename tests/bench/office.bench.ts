import { expect } from '@playwright/test';
import { sql } from 'kysely';
import { commandNames, commands } from '#shared/office/commands.ts';
import { loadHistory } from '../support/bulk-history.ts';
import { startMarket } from '../support/market.ts';
import { addStaff } from '../support/staff.ts';
import { onEachEngine } from './engines.ts';
import { median, report } from './report.ts';

const SIZE = { members: 10_000, trades: 1_000_000 };
const TARGET_MS = 200;
const CALLS = 5;
const PAGE = '24';

/** What a screen gives a field of that kind, for the busiest painting and a member with five years of history. */
const byKind = (email) => ({ member: email, painting: 'P0001', newFile: 'report.csv' });

/** Besides opening each list: the searches and the last page. */
const FURTHER = [
  ['member list', { words: 'test member' }],
  ['member list', { words: '4321@example' }],
  ['member list', { words: 'sal 4321' }],
  ['member list', { offset: String(SIZE.members - 24) }],
] as const;

onEachEngine('the back office with 10,000 members and a million trades', async (engine) => {
  await using market = await startMarket({ practice: false, now: Date.now() });
  const { viewer } = await loadHistory(market, SIZE);
  await sql`update members set search_text = 'testmember ' || replace(replace(email, '@', ''), '.', '')`.execute(
    market.context.db,
  );
  const staff = await addStaff(market);
  expect((await staff.run('member list', { limit: '1' })).total).toBe(SIZE.members);

  const readings = commandNames.filter((name) => !commands[name].changes && name !== 'audit');
  for (const [name, more] of [...readings.map((each) => [each, {}] as const), ...FURTHER]) {
    const fields = Object.entries(commands[name].fields);
    const required = fields
      .filter(([, field]) => !field.absent)
      .map(([key, { kind }]) => [key, byKind(viewer.email)[kind]]);
    const title = `${engine}: ${[name, ...Object.values(more)].join(', ')}`;
    const lacking = required.filter(([, value]) => value === undefined).map(([key]) => key);
    if (lacking.length > 0) {
      console.log(`  ${title}: not timed, for want of ${lacking.join(' and ')}`);
      continue;
    }
    const input = {
      ...Object.fromEntries(required),
      ...('limit' in commands[name].fields && { limit: PAGE }),
      ...more,
    };
    const times = [];
    for (let call = 0; call < CALLS; call += 1) {
      const began = performance.now();
      const { error } = await staff.send(name, input, { key: undefined });
      times.push(performance.now() - began);
      expect.soft(error?.en, title).toBeUndefined();
    }
    report(title, median(times), 'ms', TARGET_MS);
  }
});
