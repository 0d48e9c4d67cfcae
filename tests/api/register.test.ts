import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { audit } from '#server/office/audit.ts';
import { backUp } from '#server/office/backup/backup.ts';
import { restore } from '#server/office/backup/restore.ts';
import { transact } from '#server/platform/context.ts';
import { openMarketplace } from '#server/platform/marketplace.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { append, lockLog, openLog } from '#server/register/log.ts';
import { sealRegister, sealWhatIsDue } from '#server/register/rounds.ts';
import { declareDividend } from '#server/works/dividends/dividends.ts';
import { lockEntry, publishEntry } from '#server/works/dossier/entries.ts';
import { setExitTerms } from '#server/works/offers/terms.ts';
import { settlementPayout } from '#server/works/settlements/payout.ts';
import { settleOffer } from '#server/works/settlements/settle.ts';
import { contradiction } from '#shared/register/contradiction.ts';
import { entryHash, recordHash, termsFacts } from '#shared/register/entry.ts';
import { dossierFacts, retractionFacts, voteFacts } from '#shared/register/facts.ts';
import { rootOfHashes } from '#shared/register/merkle.ts';
import { openEntry } from '#shared/register/proof.ts';
import { holderId } from '#shared/register/seal.ts';
import { extracts, heads } from '#shared/register/statement.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { emptyDatabase } from '#tests/support/database.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { heldBy } from '#tests/support/offers.ts';
import { officeOf } from '#tests/support/office.ts';
import { publicLog, readSeal, registerKey, statementOf } from '#tests/support/register.ts';
import { reopenMarket } from '#tests/support/reopen.ts';
import { voteOnOffer } from '#tests/support/settlements.ts';

const hosted = ({ context }) => ({ ...context, config: { ...context.config, practice: false } });

async function extractOf(member, id) {
  const [answer] = (await member.call('register.extracts', { painting_ids: [id] })).paintings;
  const key = await registerKey(member);
  const logged = answer.records.map((record) => openEntry(record, key).entry);
  return { ...extracts.open(answer.extract, key), answer, key, logged };
}

/** Every checkpoint must be the root of the final log's first entries. */
function expectOneHistory(seen, last) {
  const leaves = last.texts.map((text) => entryHash(text));
  for (const { origin, size, root } of [...seen, last])
    expect({ origin, root: [...root] }).toEqual({
      origin: last.origin,
      root: [...rootOfHashes(leaves.slice(0, size))],
    });
}

test('`register seal` lists each holder, listed parts included, for holders alone', async ({ market }) => {
  const { id, holders } = await heldBy(market, [6, 3]);
  const [first, second] = holders;
  const [stranger, newcomer] = [await market.addMember(), await market.addMember()];
  await first.sell(id, 2, 10);
  const { json, text } = officeOf(market);
  expect(await extractOf(first, id)).toMatchObject({ opening: null });
  expect(await json('register', 'seal')).toMatchObject({ seals: 1, entries: 2 });
  expect(await json('register', 'seal')).toMatchObject({ seals: 0, entries: 2 });
  const before = await readSeal(first, id, 1);
  expect(before).toMatchObject({ parts: 6, sum: 9, entry: { total: 9 }, opening: { row: 2, parts: 6 } });

  await newcomer.buy((await market.addPainting()).id, 1);
  await newcomer.buy(id, 2);
  expect(await readSeal(newcomer, id, 1)).toMatchObject({ parts: 0, opening: { row: 0 } });
  expect(await json('register', 'show')).toMatchObject({ unsealed: 2, key: await registerKey(market) });
  expect(await text('register', 'seal')).toContain('New seals: 2');
  expect(await text('register', 'show')).toContain('Set legal-name');
  const after = await readSeal(second, id, 2);
  expect(after).toMatchObject({ parts: 3, sum: 9 });
  expect(new Set([...before.list.lines, ...after.list.lines].map(({ hash }) => hash)).size).toBe(5);
  expect(await readSeal(first, id, 1)).toMatchObject({ list: before.list, parts: 6 });

  const refusal = async (member, seal) =>
    (await member.send('register.list', { painting_id: id, seal })).code;
  expect(await refusal(stranger, 2)).toBe('not_in_seal');
  expect(await refusal(newcomer, 1)).toBe('not_in_seal');
  expect(await refusal(first, 3)).toBe('no_such_seal');
  const published = (await publicLog(market)).texts.join('');
  for (const secret of [first.id, first.email, (await extractOf(first, id)).holder])
    expect(published).not.toContain(secret);
});

test('a painting that changed is sealed once a day, or within minutes in practice', async ({ market }) => {
  const { id, holders } = await heldBy(market, [1], 20);
  await market.addPainting();
  const sealed = async (context) => (await sealWhatIsDue(context)).seals;
  expect(await sealed(hosted(market))).toBe(2);
  await holders[0].buy(id, 1);
  expect(await sealed(market.context)).toBe(0);
  market.clock.advance(3 * MINUTE_MS);
  expect(await sealed(hosted(market))).toBe(0);
  expect(await sealed(market.context)).toBe(1);
  await holders[0].buy(id, 1);
  market.clock.advance(DAY_MS);
  expect(await sealed(hosted(market))).toBe(1);
  market.clock.advance(DAY_MS);
  expect(await sealed(hosted(market))).toBe(0);
});

test('a dividend and a year’s end are sealed as they stood, whatever was traded since', async () => {
  await using market = await startMarket({ now: Date.parse('2026-12-31T23:59:00Z') });
  const { id, holders } = await heldBy(market, [1], 20);
  const [member] = holders;
  await sealRegister(market.context);
  await member.buy(id, 2);
  await transact(market.context, (tx) => declareDividend(tx, { paintingId: id, year: 2026, cents: 21_00 }));
  await member.buy(id, 3);
  expect((await member.send('register.statement', { year: 2026 })).code).toBe('no_such_statement');
  market.clock.advance(MINUTE_MS);
  await member.buy(id, 4);
  const stated = { type: 'statement', note: (await member.call('register.statement')).statement } as const;

  expect((await sealWhatIsDue(hosted(market))).seals).toBe(3);
  const seals = await Promise.all([2, 3, 4].map((number) => readSeal(member, id, number)));
  expect(seals.map(({ parts, sum }) => [parts, sum])).toEqual([
    [3, 21],
    [6, 21],
    [10, 21],
  ]);
  expect(seals[1].entry.at).toBe(Date.parse('2026-12-31T23:59:59.999Z'));
  expect(await statementOf(member, { year: 2026 })).toMatchObject({ year: 2026, holdings: [{ parts: 6 }] });
  const key = await registerKey(market);
  for (const seal of [2, 3, 4]) {
    const { extract: note } = await member.call('register.list', { painting_id: id, seal });
    expect(
      contradiction([
        { ...stated, key },
        { type: 'extract', key, note },
      ]),
    ).toBeUndefined();
  }
  expect((await sealRegister(market.context)).seals).toBe(0);
  expect((await market.audit()).differences).toEqual([]);
});

test('a sale leaves its voters, its result, those it paid and its retired parts in the log', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [6, 3]);
  const [member] = holders;
  await sealRegister(market.context);
  await voteOnOffer(market, { id, currency: 'EURO' }, holders, { cents: 900_00 });
  const [offer] = (await member.call('offers.list')).offers;
  const { record } = await transact(market.context, (tx) => settleOffer(tx, id));
  expect((await sealWhatIsDue(hosted(market))).seals).toBe(2);
  await runTask(market.context, settlementPayout, record.reference);
  // The last seal does not wait for the next day, and is made once.
  expect((await sealWhatIsDue(hosted(market))).seals).toBe(1);
  expect((await sealWhatIsDue(hosted(market))).seals).toBe(0);

  const { seals } = await officeOf(market).json('register', 'show');
  expect(seals.map(({ occasion }) => occasion)).toEqual(['end', 'payout', 'vote', 'change']);
  expect(await readSeal(member, id, 3)).toMatchObject({ parts: 6, sum: 9, list: { retired: 0 } });
  const { opening, logged } = await extractOf(member, id);
  expect(opening).toMatchObject({ seal: 4, parts: 0 });
  expect(logged).toContainEqual(
    expect.objectContaining({ kind: 'vote', hash: recordHash(voteFacts(offer)) }),
  );
});

test('a corrected record gets a new entry, and one swapped in place contradicts its own', async () => {
  await using market = await startMarket();
  const { id, holders } = await heldBy(market, [1]);
  const [member] = holders;
  const { context } = market;
  const blank = {
    until: null,
    city: '',
    details_en: '',
    details_fr: '',
    sum: null,
    currency: null,
    document: null,
  };
  const deed = { ...blank, kind: 'title_deed', date: '2020-01-02', who: 'An Invented Trust' } as const;
  const first = await transact(context, (tx) => publishEntry(tx, id, deed));
  await transact(context, async (tx) =>
    publishEntry(
      tx,
      id,
      { ...deed, city: 'Lyon' },
      { entry: await lockEntry(tx, first), reason: 'Its city' },
    ),
  );
  await context.db.deleteFrom('exit_terms').execute();
  const half = { numerator: 1, denominator: 2 };
  for (const contract of ['The first deed', 'The second deed']) {
    await sealRegister(context);
    await transact(context, (tx) =>
      setExitTerms(tx, id, { vote_days: 9, quorum: half, majority: half, contract }),
    );
  }

  const { entries } = await member.call('paintings.dossier', { painting_id: id });
  const terms = termsFacts({ vote_days: 9, quorum: half, majority: half, contract: 'The second deed' });
  const shown = [
    { kind: 'retraction', number: first, hash: recordHash(retractionFacts(entries[0].retraction)) },
    { kind: 'terms', number: 2, hash: recordHash(terms) },
    { kind: 'title_deed', number: entries[1].id, hash: recordHash(dossierFacts(entries[1])) },
  ];
  expect(await extractOf(member, id)).toMatchObject({ records: shown, logged: shown });
  expect((await publicLog(market)).entries.filter(({ kind }) => kind !== 'seal')).toHaveLength(6);
  expect((await market.audit()).differences).toEqual([]);

  await sql`update exit_terms set vote_days = 1`.execute(context.db);
  expect((await sealRegister(context)).records).toBe(0);
  const { answer, key } = await extractOf(member, id);
  expect(
    contradiction([
      { type: 'extract', key, note: answer.extract },
      { type: 'entry', key, ...answer.records[1] },
    ]),
  ).toMatchObject({ kind: 'record_swapped', record: 'terms' });
});

test('a statement names the operator, and stands after any of the member’s rows', async ({ market }) => {
  const { id, holders } = await heldBy(market, [2], 5);
  const [member] = holders;
  const { json } = officeOf(market);
  await json('settings', 'set', 'legal-name', 'Invented Works SAS');
  await json('settings', 'set', 'legal-address', '1 rue Inventée, Lyon, France');
  await member.buy(id, 1);
  await member.reserve(id, 1);
  const now = await statementOf(member);
  expect(now).toMatchObject({
    operator: { legalName: 'Invented Works SAS', address: '1 rue Inventée, Lyon, France' },
    holder: { name: 'Test Member', email: member.email },
    rows: 3,
    cash: { cents: 990_00, currency: 'EUR' },
    holdings: [{ painting: id, parts: 3, total: 7, row: 3, seal: 0 }],
  });
  expect(holderId(now.holder)).toBe((await extractOf(member, id)).holder);
  expect(await statementOf(member, { rows: 1 })).toMatchObject({ cash: { cents: 1020_00 }, holdings: [] });
  expect((await member.send('register.statement', { rows: 4 })).code).toBe('no_such_statement');
});

test('tiles are served up to the log’s size, past a full one', async ({ market }) => {
  const log = await openLog(market.context);
  const entries = Array.from(
    { length: 300 },
    (_, number) => ({ kind: 'vote', at: 0, painting: 'any', number, hash: '0'.repeat(64) }) as const,
  );
  await transact(market.context, async (tx) => append(tx, await lockLog(tx, log), entries));
  const last = await publicLog(market);
  expectOneHistory([], last);
  expect(await last.read(8, 0)).toEqual(
    new Uint8Array(rootOfHashes(last.texts.slice(0, 256).map((text) => entryHash(text)))),
  );
  const statuses = [
    '0/000',
    '0/000.p/7',
    '0/001.p/44',
    '0/001.p/45',
    '0/001',
    '1/000.p/2',
    'entries/002.p/1',
    '0/0',
  ].map(async (path) => (await fetch(`${market.url}/register/tile/${path}`)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 200, 404, 404, 404, 404, 404]);
  const seen = 'a'.repeat(64);
  const { head } = await market.call('register.head', { seen });
  expect(heads.open(head, last.key)).toEqual({ log: last.origin, size: 300, seen });
});

test('a node that dies at any statement leaves one history, and its seal is finished later', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [100, 1]);
  const [seller, member] = holders;
  await member.bid(id, 99, 10);
  await sealRegister(market.context);
  const seen = [];
  for (let [lifetime, died] = [0, true]; died; lifetime += 1) {
    await seller.sell(id, 1, 10);
    let left = lifetime;
    const db = market.context.db.withPlugin({
      transformQuery: ({ node }) => node,
      transformResult: ({ result }) =>
        (left -= 1) < 0 ? Promise.reject(new Error('Killed')) : Promise.resolve(result),
    });
    await sealRegister({ ...market.context, db }).catch(() => undefined);
    died = left < 0;
    seen.push(await publicLog(market));
    await sealRegister(market.context);
  }
  expect(seen.length).toBeGreaterThan(20);
  const last = await publicLog(market);
  expectOneHistory(seen, last);
  expect(last.entries.filter(({ kind }) => kind === 'seal')).toHaveLength(seen.length + 1);
  expect(await readSeal(member, id, seen.length + 1)).toMatchObject({ parts: seen.length + 1, sum: 101 });
});

test('nodes that seal together during trades make one history, and each line is its member’s books', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [10, 10]);
  const [seller, buyer] = holders;
  await buyer.bid(id, 10, 10);
  const { database, config, clock } = market.context;
  // A second SQLite connection in one process is a node like any other.
  const other = await openMarketplace({ database, config, clock });
  const seen = [];
  try {
    for (let round = 0; round < 8; round += 1) {
      await Promise.all([sealRegister(market.context), seller.sell(id, 1, 10), sealRegister(other)]);
      seen.push(await publicLog(market));
    }
  } finally {
    await other.db.destroy();
  }
  await sealRegister(market.context);
  const last = await publicLog(market);
  expectOneHistory(seen, last);
  const { opening } = await extractOf(buyer, id);
  expect(opening).toMatchObject({ parts: 18, seal: last.size - 1 });
  for (let number = 1; number < last.size; number += 1) {
    const seal = await readSeal(buyer, id, number);
    const { holdings } = await statementOf(buyer, { rows: seal.opening.row });
    expect([seal.sum, seal.parts]).toEqual([20, holdings[0].parts]);
  }
});

test('each restore starts its own log, which names the last checkpoint of the old one', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [4], 5);
  await sealRegister(market.context);
  const old = await publicLog(market);
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, 'market.backup');
  await backUp(market.database.location, file);
  const origins = new Set([old.origin]);
  for (let restores = 0; restores < 2; restores += 1) {
    const target = await emptyDatabase();
    onTestFinished(target.remove);
    await restore(target.location, file);
    await using reopened = await reopenMarket(target.location, market.clock.now());
    await sealRegister(reopened.context);
    const log = await publicLog({ ...apiClient(reopened.url), url: reopened.url });
    expect(log.key).toBe(old.key);
    expect(log.entries).toMatchObject([
      { kind: 'restore', origin: old.origin, size: old.size, root: Buffer.from(old.root).toString('hex') },
      { kind: 'seal', painting: id, number: 1 },
      { kind: 'terms' },
    ]);
    origins.add(log.origin);
    const { email, password } = holders[0];
    const { access_token } = await apiClient(reopened.url).call('session.signIn', { email, password });
    const member = apiClient(reopened.url, access_token);
    expect(await readSeal(member, id, 1)).toMatchObject({ parts: 4, sum: 9 });
    expect((await audit(reopened.context)).differences).toEqual([]);
  }
  expect(origins.size).toBe(3);
});

test('erasing a member leaves every list as it was logged, and nothing that opens their lines', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [2, 3]);
  const [leaver, stayer] = holders;
  await sealRegister(market.context);
  const { holder } = await statementOf(leaver);
  const before = await readSeal(stayer, id, 1);
  await leaver.sell(id, 2, 10);
  await stayer.buy(id, 2);
  const { json } = officeOf(market);
  await json('adjust', leaver.email, '--amount=-1020', '--currency', 'EURO', '--reason', 'Paid out');
  await json('member', 'disable', leaver.email);
  await json('member', 'erase', leaver.email);
  await sealRegister(market.context);
  expect(await readSeal(stayer, id, 1)).toMatchObject({ list: before.list, entry: before.entry });
  const kept = JSON.stringify(await market.context.db.selectFrom('register_holders').selectAll().execute());
  expect([holder.email, holder.salt].filter((secret) => kept.includes(secret))).toEqual([]);
});
