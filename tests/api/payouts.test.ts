import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { XMLParser } from 'fast-xml-parser';
import { expect, vi } from 'vitest';
import { validateXML } from 'xmllint-wasm';
import { createBatch } from '#server/money/withdrawals/batches.ts';
import { rejectWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { openWithdrawal } from '#server/money/withdrawals/withdrawals.ts';
import { auditSnapshot } from '#server/office/audit.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { money } from '#shared/money/money.ts';
import { sampleData } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { IBAN } from '#tests/support/withdrawals.ts';

const OPERATOR_IBAN = 'FR7600000000000000000000097';
const SWISS_IBAN = 'CH9300762011623852957';
const schemaFile = sampleData('bank/pain.001.001.09.xsd');

async function desk(market) {
  await writeSettings(market.context, { bank_holder: 'Galerie Été & Cie', bank_iban: OPERATOR_IBAN });
  return {
    ...officeOf(market),
    path: (name) => join(market.database.args[1], name),
    /** A member who had 1,000.00, with a pending withdrawal. */
    async withdrawer(
      cents,
      { account_owner = 'Test Member', iban = IBAN, currency = 'EURO' as 'EURO' | 'USD' } = {},
    ) {
      const member = await market.addMember({ currency });
      const { reference } = await transact(market.context, (tx) =>
        openWithdrawal(tx, member.id, money(cents, currency), { account_owner, iban }),
      );
      return { ...member, reference };
    },
  };
}

test('a SEPA batch takes each withdrawal once, and only the bank’s word closes it', async ({ market }) => {
  const { json, text, path, withdrawer, log } = await desk(market);
  const paid = await withdrawer(100_10, { account_owner: 'Zoé Łuk-Weiß </Nm>' });
  const bounced = await withdrawer(200_20);
  const abroad = await withdrawer(10_00, { iban: 'BR1500000000000010932840814P2' });
  const greek = await withdrawer(10_00, { account_owner: 'Νίκος Test' });
  await withdrawer(10_00, { currency: 'USD' });

  expect(await text('payouts', 'create', path('a.xml'), '--dry-run')).toContain(
    '2 transfers, €300.30 in all',
  );
  expect([existsSync(path('a.xml')), await log()]).toEqual([false, []]);
  const { reference, left_out } = await json('payouts', 'create', path('a.xml'));
  expect(left_out).toEqual([
    { reference: abroad.reference, cause: expect.stringContaining('outside SEPA') },
    { reference: greek.reference, cause: expect.stringContaining('not in Latin letters') },
  ]);
  const xml = new XMLParser({ ignoreAttributes: false, parseTagValue: false }).parse(
    readFileSync(path('a.xml')),
  );
  expect(xml.Document.CstmrCdtTrfInitn).toMatchObject({
    GrpHdr: { MsgId: reference, NbOfTxs: '2', CtrlSum: '300.30' },
    PmtInf: {
      Dbtr: { Nm: 'Galerie Ete + Cie' },
      DbtrAcct: { Id: { IBAN: OPERATOR_IBAN } },
      CdtTrfTxInf: [
        {
          PmtId: { EndToEndId: paid.reference },
          Amt: { InstdAmt: { '@_Ccy': 'EUR', '#text': '100.10' } },
          Cdtr: { Nm: 'Zoe Luk-Weiss Nm' },
          CdtrAcct: { Id: { IBAN } },
        },
        { PmtId: { EndToEndId: bounced.reference } },
      ],
    },
  });
  if (process.platform !== 'win32') expect(statSync(path('a.xml')).mode & 0o777).toBe(0o600);
  expect((await paid.call('withdrawal.list', { kind: 'PENDING' })).withdrawals).toHaveLength(1);

  expect((await json('payouts', 'create', path('b.xml'))).reference).toBeNull();
  await expect(json('payouts', 'export', reference, path('b.xml'))).rejects.toThrow('already exported');
  expect(existsSync(path('b.xml'))).toBe(false);
  const decide = (verb, member) => json('withdrawals', verb, member.reference, '--reason', 'Account closed');
  await expect(decide('reject', bounced)).rejects.toThrow(`is in the batch ${reference}`);
  await expect(decide('return', greek)).rejects.toThrow('never went to the bank');

  await decide('return', bounced);
  expect((await json('payouts', 'confirm', reference.toLowerCase())).withdrawals).toMatchObject([
    { reference_id: paid.reference, state: 'APPROVED' },
  ]);
  expect([await paid.wallet(), await bounced.wallet()]).toEqual([899_90, 1000_00]);
  await decide('return', paid);
  for (const member of [paid, bounced])
    await expect(decide('return', member)).rejects.toThrow('already returned');
  expect(await paid.wallet()).toBe(1000_00);
  expect(await lastMail(market, paid)).toContain('€100.10 is in your wallet again');
  expect((await json('payouts', 'list')).batches).toMatchObject([
    { state: 'closed', transfers: 2, returned: 2 },
  ]);
  expect((await log()).map(({ command }) => command)).toEqual([
    'withdrawals return',
    'payouts confirm',
    'withdrawals return',
    'payouts create',
  ]);

  const setTotal = (total) => market.context.db.updateTable('payout_batches').set({ total }).execute();
  await setTotal(300_31);
  expect((await market.audit()).differences).toMatchObject([
    {
      check: 'Payout batches equal their withdrawals',
      check_fr: 'Les lots de virements égalent leurs retraits',
    },
  ]);
  await setTotal(300_30);
});

test('an account outside the EEA is paid once the payer has an address', async ({ market }) => {
  const { json, path, withdrawer } = await desk(market);
  const set = (name, value) => json('settings', 'set', name, value);
  const plan = () => json('payouts', 'create', path('a.xml'), '--dry-run');
  await withdrawer(10_00);
  const abroad: unknown[] = [];
  for (const iban of [SWISS_IBAN, 'GB29NWBK60161331926819', 'MC5811222000010123456789030']) {
    const { reference } = await withdrawer(10_00, { iban });
    abroad.push({ reference, cause: expect.stringContaining('Set payer-street') });
  }
  await set('payer-street', '12/3 rue de l’Été');
  await set('payer-postcode', '06000');
  await set('payer-country', 'fr');
  expect((await plan()).left_out).toEqual(abroad);
  await set('bank-iban', SWISS_IBAN);
  await expect(plan()).rejects.toThrow('Your account is outside the EEA');

  for (const town of ['Αθήνα', 'a'.repeat(36)])
    await expect(set('payer-town', town)).rejects.toThrow('35 characters at most here, in Latin letters');
  await expect(set('payer-country', 'XX')).rejects.toThrow(/country/i);
  await set('payer-town', 'Nice');
  expect((await json('payouts', 'create', path('a.xml'))).withdrawals).toHaveLength(4);
  const { Document } = new XMLParser({ parseTagValue: false }).parse(readFileSync(path('a.xml')));
  expect(Document.CstmrCdtTrfInitn.PmtInf.Dbtr.PstlAdr).toEqual({
    StrtNm: "12/3 rue de l'Ete",
    PstCd: '06000',
    TwnNm: 'Nice',
    Ctry: 'FR',
  });
});

test.skipIf(!schemaFile)('SEPA files are valid by the schema of pain.001.001.09', async ({ market }) => {
  const { json, path, withdrawer } = await desk(market);
  const schema = readFileSync(String(schemaFile), 'utf8');
  // Each "ß" becomes two letters, so these outgrow their fields.
  const address = { payer_street: 'ß'.repeat(70), payer_town: 'ß'.repeat(35), payer_country: 'DE' };
  const longest = { name: 'ß'.repeat(100), bank_holder: 'ß'.repeat(100), payer_postcode: 'ß'.repeat(16) };
  const files: string[] = [];
  for (const settings of [{ bank_bic: null }, address, { ...longest, bank_bic: 'BNPAFRPPXXX' }]) {
    await writeSettings(market.context, settings);
    await withdrawer(1, { account_owner: `Zoé <&> ${'ß'.repeat(90)}` });
    await withdrawer(999_99);
    const { file } = await json('payouts', 'create', path(`${files.length}.xml`));
    files.push(readFileSync(file, 'utf8'));
  }
  const faults = async (xml) => (await validateXML({ xml, schema })).errors.map(({ message }) => message);
  expect(await faults(files)).toEqual([]);
  expect(String(await faults(files[2].replace('<Ctry>DE', '<Ctry>Germany')))).toContain('Ctry');
});

test('a CSV keeps names as text, leaves debtors out, and a refused file gives all back', async ({
  market,
}) => {
  const { json, path, withdrawer } = await desk(market);
  const member = await withdrawer(12_34, { currency: 'USD', account_owner: '=1+1;=2,"Νίκος"\r\nB' });
  const debtor = await withdrawer(10_00, { currency: 'USD' });
  const owe = (owed) =>
    market.context.db.updateTable('members').set({ owed }).where('id', '=', debtor.id).execute();
  await owe(1);
  await expect(json('payouts', 'create', path('a.xml'), '--currency', 'usd')).rejects.toThrow('euros only');
  const { reference, left_out } = await json('payouts', 'create', path('a.CSV'), '--currency', 'usd');
  await owe(0);
  expect(left_out).toEqual([{ reference: debtor.reference, cause: 'its member is in debt' }]);
  expect(parse(readFileSync(path('a.CSV')), { columns: true })).toMatchObject([
    {
      reference: member.reference,
      account_owner: `'=1+1,=2,"Νίκος" B`,
      iban: IBAN,
      amount: '12.34',
      currency: 'USD',
    },
  ]);
  await json('payouts', 'return', reference, '--reason', 'The bank refused the file');
  expect(await member.wallet()).toBe(1000_00);
  await expect(json('payouts', 'confirm', reference)).rejects.toThrow('is still pending');
});

test('a file that cannot be written loses nothing', async ({ market }) => {
  const { json, path, withdrawer } = await desk(market);
  const member = await withdrawer(50_00);
  writeFileSync(path('old.xml'), 'kept');
  await expect(json('payouts', 'create', path('old.xml'))).rejects.toThrow('never overwritten');
  await expect(json('payouts', 'create', path('no/a.xml'))).rejects.toThrow('folder does not exist');
  expect([readFileSync(path('old.xml'), 'utf8'), (await json('payouts', 'list')).batches]).toEqual([
    'kept',
    [],
  ]);

  await using handle = await open(path('old.xml'));
  using sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockRejectedValueOnce(new Error('disk full'));
  await expect(json('payouts', 'create', path('a.xml'))).rejects.toThrow(/disk full.*payouts export PAY-/);
  expect([sync.mock.calls.length, existsSync(path('a.xml'))]).toEqual([1, false]);
  const [{ reference, state }] = (await json('payouts', 'list')).batches;
  expect(state).toBe('not exported');
  await expect(json('payouts', 'confirm', reference)).rejects.toThrow('never written');
  await json('payouts', 'export', reference, path('a.xml'));
  expect(readFileSync(path('a.xml'), 'utf8')).toContain(member.reference);
});

test('of two batches and a rejection made at once, one gets the withdrawal', async ({ market }) => {
  const { reference } = await (await desk(market)).withdrawer(50_00);
  const batch = async () =>
    (await transact(market.context, (tx) => createBatch(tx, { currency: 'EURO', format: 'csv' }))).reference;
  const reject = () =>
    transact(market.context, (tx) => rejectWithdrawal(tx, reference, 'No')).catch(() => null);
  expect((await Promise.all([batch(), batch(), reject()])).filter(Boolean)).toHaveLength(1);
});

test('the audit finds a return that the ledger does not bear out', async ({ market }) => {
  const { withdrawer, json } = await desk(market);
  const [released, approved] = [await withdrawer(10_00), await withdrawer(20_00)];
  await json('withdrawals', 'approve', approved.reference);
  const forged = [
    { withdrawal: released.reference, deposit: null, reason: '', at: 0 },
    { withdrawal: approved.reference, deposit: 'DEP-NONE', reason: '', at: 0 },
  ];
  const tx = await market.context.db.startTransaction().execute();
  await tx.insertInto('bank_returns').values(forged).execute();
  const { differences } = await auditSnapshot({ db: tx });
  await tx.rollback().execute();
  expect(differences.map(({ check }) => check)).toEqual([
    'Only a bank return releases a batched withdrawal',
    'Transfers returned after approval equal their deposits',
  ]);
});
