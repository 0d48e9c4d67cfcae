import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { transact } from '#server/platform/context.ts';
import { lockEntry, withdrawEntry } from '#server/works/dossier/entries.ts';
import { parseEntry } from '#shared/register/entry.ts';
import { dishonestOperator, otherKey, publishDeed } from '#tests/support/dishonest-operator.ts';
import { outcomeOf, valueOf } from '../support/headless.ts';
import { check, checkedScene, keptBy } from './scene.ts';

async function cheatedScene() {
  const scene = await checkedScene();
  return { ...scene, operator: await dishonestOperator(scene.market) };
}

test('a painting that adds up to more than its parts stays on record, whatever follows', async () => {
  const { operator, painting, terminal, findings } = await cheatedScene();
  await operator.oversell(painting, 180);
  const found = [{ kind: 'wrong_total', painting: painting.id, seal: 2, total: 900, sum: 1080 }];
  expect(await findings()).toEqual(found);

  await operator.oversell(painting, -180);
  const restarted = await terminal.restart();
  expect(await findings(restarted)).toEqual(found);
  expect((await check(restarted)).last?.works).toHaveLength(1);
});

test.for([
  ['too small', 2],
  ['missing', 5],
] as const)('a line that is %s never replaces the last good proof', async ([, taken]) => {
  const { operator, member, painting, terminal, findings } = await cheatedScene();
  const { works } = await keptBy(terminal);
  await operator.takeParts(member, painting, taken);
  expect(await findings()).toMatchObject([{ kind: 'wrong_line', owned: 5, sealed: 5 - taken }]);
  expect((await keptBy(terminal)).works).toEqual(works);
});

test('a purchase made smaller before its seal is caught, although the mirror is rebuilt', async () => {
  const { db, member, painting, terminal, findings } = await cheatedScene();
  await member.buy(painting.id, 3);
  await check(terminal);
  await db.updateTable('activity').set({ parts_change: 1 }).where('parts_change', '=', 3).execute();
  expect(await findings()).toMatchObject([{ kind: 'two_statements' }]);
  expect(terminal.notices()).toHaveLength(1);
});

test('a past entry that is changed is caught, even once the log has grown', async () => {
  const { operator, member, painting, seal, findings } = await cheatedScene();
  await operator.changeFirstEntry();
  await member.buy(painting.id, 1);
  await seal();
  expect(await findings()).toEqual([{ kind: 'two_histories', size: 3 }]);
});

test('a log that is cut short is caught, and statements are still kept', async () => {
  const { operator, member, painting, terminal, findings } = await cheatedScene();
  await operator.cutLog();
  await member.buy(painting.id, 1);
  expect(await findings()).toEqual([{ kind: 'log_cut', was: 3, now: 2 }]);
  expect((await keptBy(terminal)).statements).toHaveLength(2);
});

test('another key is never pinned', async () => {
  const { market, proxy, terminal, findings } = await checkedScene();
  const { key } = await keptBy(terminal);
  proxy.rewrite(await otherKey(market));
  expect(await findings()).toEqual([{ kind: 'other_key' }]);
  expect((await keptBy(terminal)).key).toBe(key);
});

test.for([
  ['swapDeed', 'title_deed'],
  ['swapTerms', 'terms'],
] as const)('%s with no new entry is caught', async ([swap, record]) => {
  const { operator, painting, findings } = await cheatedScene();
  await operator[swap](painting);
  expect(await findings()).toEqual([{ kind: 'record_swapped', painting: painting.id, record }]);
});

test('a deed may leave with its retraction in the log, and not without', async () => {
  const { market, db, painting, terminal } = await cheatedScene();
  const keptKinds = async () =>
    (await keptBy(terminal)).works[0].records.map(({ entry }) => parseEntry(entry).kind);
  const second = await publishDeed(market, painting, 'Another Trust');
  await check(terminal);
  await transact(market.context, async (tx) => withdrawEntry(tx, await lockEntry(tx, second), 'A mistake'));
  expect(await check(terminal)).toMatchObject({ alarms: [], last: { trouble: null } });
  expect(await keptKinds()).toEqual(['retraction', 'terms', 'title_deed']);

  await db.deleteFrom('dossier_entries').where('id', '<>', second).execute();
  expect((await check(terminal)).last?.trouble).toBe('went_back');
  expect(await keptKinds()).toEqual(['retraction', 'terms', 'title_deed']);
});

test('two members find that they were shown different histories, whichever opens the other’s checkpoint', async () => {
  const { operator, market, member, painting, terminal, terminalOf, seal, findings } = await cheatedScene();
  const other = await terminalOf(await market.addMember());
  async function compare(opener, saver) {
    await valueOf(saver.run('register.saveCheckpoint', {}));
    return valueOf(opener.run('register.compare', {}));
  }
  const honest = await terminalOf(await market.addMember());
  await member.buy(painting.id, 1);
  await seal();
  await check(honest);
  expect([await compare(terminal, honest), await compare(honest, terminal)]).toEqual(['same', 'same']);

  const putBack = await operator.changeFirstEntry();
  expect(await findings(other)).toEqual([]);
  expect(await compare(other, terminal)).toBe('contradicts');
  await putBack();
  expect(await compare(terminal, other)).toBe('contradicts');
  expect(await findings()).toEqual([{ kind: 'two_histories', size: 4 }]);
  expect((await check(terminal)).alarms).toMatchObject([{ compared: true }]);
});

test('a checkpoint opens after a trip through mail, and a forged one accuses nobody', async () => {
  const { terminal, file, findings } = await checkedScene();
  await valueOf(terminal.run('register.saveCheckpoint', {}));
  const note = readFileSync(file, 'utf8');
  for (const [text, outcome] of [
    [`\uFEFF${note.replaceAll('\n', '\r\n')}\r\n`, 'ok'],
    [note.replace('\n3\n', '\n4\n'), 'checkpoint_unsigned'],
    ['Dear Ada', 'checkpoint_unreadable'],
    [note.repeat(200), 'checkpoint_unreadable'],
  ]) {
    writeFileSync(file, text);
    expect(await outcomeOf(terminal.run('register.compare', {}))).toBe(outcome);
  }
  expect(await findings()).toEqual([]);
});

test('answers that prove nothing are said for as long as they last, and raise no alarm', async () => {
  const { proxy, terminal } = await checkedScene();
  const troubles = [];
  for (const [field, change] of [
    ['register_key', () => undefined],
    ['extract', (note) => note.replace('"parts":5', '"parts":4')],
    ['vote_days', () => 1],
    ['who', () => 'A friend'],
    ['none', () => undefined],
  ] as const) {
    proxy.rewrite((name, value) => (name === field ? change(value) : value));
    troubles.push((await check(terminal)).last?.trouble);
  }
  proxy.fail('/member/register/extracts', { status: 500, body: {} });
  const { last, alarms } = await check(terminal);
  expect([...troubles, last?.trouble]).toEqual([
    'withdrawn',
    'unproved',
    'shown_differs',
    'shown_differs',
    null,
    'refused',
  ]);
  expect(alarms).toEqual([]);
});
