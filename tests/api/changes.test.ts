import { writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { pathOf } from '#server/office/cli/invocation.ts';
import { listChanges, readOnly, recording } from '#server/platform/changes/changes.ts';
import { transact } from '#server/platform/context.ts';
import { readSettings, writeSettings } from '#server/platform/settings.ts';
import { test } from '#tests/support/market-test.ts';
import { leafCommands, officeOf } from '#tests/support/office.ts';

test('every command either logs its changes or cannot write', () => {
  const free = leafCommands().filter(
    (command) => !command.opts().readsOnly && !command.options.some(({ long }) => long === '--by'),
  );
  expect(free.map((command) => pathOf(command).join(' '))).toEqual(['serve']);
});

test('a change is logged with --by, else the variable, else the system’s user', async ({ market }) => {
  const [office, named] = [officeOf(market), officeOf(market, { CIMAISE_OPERATOR: 'Night desk' })];
  const before = Date.now();
  await office.json('settings', 'set', 'name', 'The Long Gallery');
  await named.json('settings', 'set', 'sale-fee', '1');
  await named.json('settings', 'set', 'sale-fee', '2', '--by', ' Day desk ');
  const log = await office.log();
  expect(log).toMatchObject([
    { by: 'Day desk', command: 'settings set', arguments: ['sale-fee', '2'] },
    { by: 'Night desk' },
    { by: userInfo().username },
  ]);
  expect(Date.parse(log[2].t)).toBeGreaterThanOrEqual(before);
  expect(await office.text('log')).toContain('settings set name "The Long Gallery"');
  expect((await office.json('log', '--operator', 'night DESK')).changes).toHaveLength(1);
  await expect(office.json('settings', 'set', 'name', 'X', '--by', ' ')).rejects.toThrow('Name the operator');
  await expect(market.context.db.deleteFrom('operator_changes').execute()).rejects.toThrow('append-only');
});

test('a dry run, a failure and a run that changes nothing log nothing', async ({ market }) => {
  const office = officeOf(market);
  const file = join(market.database.args[1], 'paintings.csv');
  writeFileSync(file, 'title,artist,width_cm,height_cm\nHarbour,Test Artist,10,10\n');
  await office.json('import', file, '--dry-run');
  expect(await office.log()).toEqual([]);
  await office.json('import', file, '--price', '30');
  await office.json('import', file, '--price', '30');
  await expect(office.json('sale', 'close', 'P0001')).rejects.toThrow('not on primary sale');
  expect(await office.log()).toMatchObject([{ command: 'import', arguments: [file, '--price', '30'] }]);
});

test('a change and its record stand or fall together, and no write gets round them', async ({ market }) => {
  const change = { by: 'Desk', command: 'test', arguments: [] };
  const context = recording(market.context, change);
  const rename = (tx) => writeSettings(tx, { name: 'Changed' });
  await expect(rename(context)).rejects.toThrow('must write through transact');
  await expect(context.db.transaction().execute((db) => rename({ db }))).rejects.toThrow('to be logged');
  await expect(transact(readOnly(market.context), rename)).rejects.toThrow('must not write');
  const unloggable = recording(market.context, { ...change, by: null as never });
  await expect(transact(unloggable, rename)).rejects.toThrow(/null/i);
  expect((await readSettings(context)).name).toBe('Cimaise');

  await transact(context, rename);
  await transact(context, rename);
  expect(await listChanges(context, { limit: 9 })).toMatchObject([{ ...change, at: market.clock.now() }]);
});
