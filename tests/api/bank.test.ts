import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { createBatch } from '#server/money/withdrawals/batches.ts';
import { listTransfers } from '#server/money/withdrawals/transfers.ts';
import { openWithdrawal } from '#server/money/withdrawals/withdrawals.ts';
import { runCommand } from '#server/office/commands/run.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { money } from '#shared/money/money.ts';
import { test } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { addStaff } from '#tests/support/staff.ts';
import { bankCsv, camt, HOUSE_IBAN, mt940 } from '#tests/support/statements.ts';
import { IBAN } from '#tests/support/withdrawals.ts';

/** The commands, on the market's own clock: it is 10 March 2026, and a line is of the 9th unless it says otherwise. */
async function desk(market) {
  const { context } = market;
  await writeSettings(context, { bank_holder: 'Galerie', bank_iban: HOUSE_IBAN });
  const run = async (name, input = {}, dryRun = false) =>
    JSON.parse(
      JSON.stringify(
        await runCommand(context, name, input, {
          name: 'test',
          staffId: null,
          save: async () => {},
          dryRun,
          yes: true,
        }),
      ),
    ).result;
  return {
    run,
    upload: (text, dryRun?) =>
      run('bank import', { file: { name: 'statement', bytes: Buffer.from(text) } }, dryRun),
    match: (line, kind, target?, another?) =>
      run('bank match', { line: String(line), kind, target, another }),
    waiting: async () => (await run('bank lines', { unmatched: true })).lines,
    credit: ({ quote }, amount, bankReference, another?) =>
      run('deposits credit', { transferReference: quote, amount, currency: 'EUR', bankReference, another }),
    fund: (amount, bankReference) => run('house fund', { amount, currency: 'EUR', bankReference }),
    cash: async () => (await run('accounts')).currencies[0].cash,
    async payer(details = {}) {
      const member = await market.addMember({ cents: 0, ...details });
      return { ...member, quote: await transferReferenceOf(context, member.id) };
    },
    withdraw: async ({ id }, cents) =>
      (
        await transact(context, (tx) =>
          openWithdrawal(tx, id, money(cents, 'EURO'), { account_owner: 'A Member', iban: IBAN }),
        )
      ).reference,
    batch: async () =>
      (await transact(context, (tx) => createBatch(tx, { currency: 'EURO', format: 'csv' }))).reference,
  };
}

const formats = Object.entries({ camt, mt940, bankCsv });

test.for(formats)(
  '%s: a reference is found in any case and spacing, and its member credited and mailed',
  async ([, write], { market }) => {
    const { upload, payer } = await desk(market);
    const member = await payer();
    const labels = [
      `VIR SEPA RECU /DE M DUPONT /MOTIF CIMAISE ${member.quote} /REF 1`,
      `motif:${member.quote.toLowerCase().replaceAll('-', '')}merci`,
      `${'X'.repeat(52)} ${member.quote.replaceAll(/\w{2}/g, '$& ')}`,
    ];
    const file = write(labels.map((label, at) => ({ cents: 10_00 + at, label })));
    expect(await upload(file, true)).toMatchObject({
      credited: 3,
      lines: [{ line: null, matches: [{ reference: null }] }, {}, {}],
    });
    expect(await member.wallet()).toBe(0);
    expect(await upload(file)).toMatchObject({ credited: 3, waiting: 0 });
    expect(await member.wallet()).toBe(30_03);
    expect(await lastMail(market, member)).toContain('received your transfer of €10.02');
  },
);

test('pending lines are left out until booked, and whatever is in doubt waits', async ({ market }) => {
  const { upload, payer } = await desk(market);
  const [ann, bob, abroad] = [await payer(), await payer(), await payer({ currency: 'USD' })];
  const mistyped = ann.quote.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A'));
  const result = await upload(
    camt([
      { cents: 1_00, label: ann.quote, pending: true },
      { cents: 2_00, label: mistyped, name: 'Ann Payer', iban: IBAN },
      { cents: 3_00, label: `${ann.quote} ${bob.quote}` },
      { cents: 4_00, label: abroad.quote },
      { cents: -5_00, label: ann.quote },
      { cents: 6_00, label: ann.quote, returned: true },
      { cents: 7_00, details: [{ cents: 1_00, label: ann.quote }, { cents: 1_00 }] },
      { cents: 1_500_000_000_00, label: ann.quote },
    ]),
  );
  expect(result).toMatchObject({ pending: 1, credited: 0 });
  expect(result.lines.map(({ waits }) => waits).join(' ')).toBe(
    'unknown several currency unknown returned batch limit',
  );
  expect(result.lines[0]).toMatchObject({ party_name: 'Ann Payer', party_iban: IBAN });
  await upload(camt([{ cents: 1_00, label: ann.quote }]));
  expect(await ann.wallet()).toBe(1_00);
});

test.for(formats)(
  'after %s, overlapping files credit nothing twice, and equal transfers all count',
  async ([, write], { market }) => {
    const { upload, payer } = await desk(market);
    const [ann, bob] = [await payer(), await payer()];
    const [same, bobs] = [
      { cents: 100_00, label: ann.quote },
      { cents: 100_00, label: bob.quote },
    ];
    expect(await upload(write([same, same]))).toMatchObject({ credited: 2 });
    for (const [, other] of formats)
      expect(await upload(other([same, same]))).toMatchObject({ known: 2, lines: [] });
    expect(await upload(write([bobs, same, same, same]))).toMatchObject({ credited: 2, known: 2 });
    expect([await ann.wallet(), await bob.wallet()]).toEqual([300_00, 100_00]);
  },
);

test('equal transfers count in statements that follow each other on one day, and once if two imports race', async ({
  market,
}) => {
  const { upload, payer } = await desk(market);
  const ann = await payer();
  const files = [0, 100_00, 200_00].map((opening) =>
    mt940([{ cents: 100_00, label: ann.quote }], { opening }),
  );
  await Promise.all([upload(files[0]), upload(files[0])]);
  for (const file of [...files, ...files]) await upload(file);
  expect(await ann.wallet()).toBe(300_00);
});

test('another format’s account of the same money is not new money', async ({ market }) => {
  const { upload, payer, match, waiting } = await desk(market);
  const ann = await payer();
  const details = [10_00, 20_00].map((cents) => ({ cents, label: ann.quote }));
  const lump = bankCsv([{ cents: 30_00, label: 'REMISE' }]);
  await upload(lump);
  expect(await upload(camt([{ cents: 30_00, details }]))).toMatchObject({ credited: 2 });
  expect(await upload(lump)).toMatchObject({ known: 1 });
  await upload(bankCsv([{ cents: 30_00, label: ann.quote, day: '2026-03-06' }]));
  const [shifted, ...others] = await waiting();
  expect([shifted.waits, shifted.suggestions[0].kind, others]).toEqual(['imported', 'duplicate', []]);
  await match(shifted.line, 'duplicate');
  expect(await ann.wallet()).toBe(30_00);
});

test('a deposit credited by hand is matched, whatever reference was typed, and its twin credited', async ({
  market,
}) => {
  const { upload, payer, credit } = await desk(market);
  const ann = await payer();
  await credit(ann, '100', 'tx 2');
  await credit(ann, '70', 'typed');
  await credit(ann, '5', 'TX4');
  const lines = [
    { cents: 100_00, label: ann.quote, reference: 'TX1' },
    { cents: 100_00, label: 'No reference', reference: 'TX2' },
    { cents: 70_00, label: ann.quote, reference: 'TX3' },
    { cents: 50_00, label: ann.quote, reference: 'TX4' },
  ];
  expect(await upload(camt(lines))).toMatchObject({
    credited: 1,
    matched: 2,
    lines: [{}, {}, {}, { waits: 'differs' }],
  });
  expect(await ann.wallet()).toBe(275_00);
});

test('an older credit by hand does not answer for a new transfer', async ({ market }) => {
  const { upload, payer, credit, match, run } = await desk(market);
  const ann = await payer();
  await credit(ann, '100', 'OLD');
  const { lines } = await upload(bankCsv([{ cents: 100_00, label: ann.quote, day: '2026-03-13' }]));
  expect(lines).toMatchObject([{ waits: 'credited' }]);
  await match(lines[0].line, 'deposit', ann.quote, true);
  market.clock.set(Date.parse('2026-04-10'));
  expect(await upload(bankCsv([{ cents: 100_00, label: ann.quote, day: '2026-04-09' }]))).toMatchObject({
    credited: 1,
  });
  expect(await run('deposits list', { search: 'line-', limit: '1' })).toMatchObject({
    total: 2,
    deposits: [{ email: ann.email }],
  });
});

test('a deposit typed after its statement is not credited again', async ({ market }) => {
  const { upload, payer, credit, match, waiting } = await desk(market);
  const ann = await payer();
  await upload(
    camt([
      { cents: 100_00, label: ann.quote, reference: 'TX1' },
      { cents: 20_00, reference: 'TX2' },
      { cents: 30_00 },
    ]),
  );
  expect(await credit(ann, '100', 'tx1')).toMatchObject({ repeated: true });
  await expect(credit(ann, '100', 'typed')).rejects.toThrow('looks like line');
  await credit(ann, '20', 'TX2');
  const { reference_id } = await credit(ann, '30', 'typed');
  const [left, ...others] = await waiting();
  expect([left.suggestions, others]).toEqual([[{ kind: 'recorded', target: reference_id }], []]);
  expect(await match(left.line, 'deposit', ann.email)).toMatchObject({ matches: [{ booked: false }] });
  await expect(match(left.line, 'deposit', ann.email)).rejects.toThrow('already matched');
  expect(await ann.wallet()).toBe(150_00);
  await credit(ann, '100', 'TX9', true);
  expect(await ann.wallet()).toBe(250_00);
});

test('the house’s funds count once, typed before or after their line', async ({ market }) => {
  const { upload, fund, match, cash } = await desk(market);
  await fund('100', 'H1');
  await fund('200', 'typed');
  const { lines } = await upload(
    camt([1, 2, 3].map((each) => ({ cents: each * 100_00, reference: `H${each}` }))),
  );
  expect(lines.map(({ waits }) => waits)).toEqual([null, 'unknown', 'unknown']);
  for (const { line } of lines.slice(1)) await match(line, 'house');
  expect(await fund('300', 'H3')).toMatchObject({ repeated: true });
  await expect(fund('300', 'typed again')).rejects.toThrow('looks like line');
  expect(await cash()).toBe(600);
});

test('a reversed deposit’s line waits again, and can go to another member', async ({ market }) => {
  const { upload, payer, run, match, waiting } = await desk(market);
  const [ann, bob] = [await payer(), await payer()];
  const file = camt([{ cents: 100_00, label: ann.quote, reference: 'TX1' }]);
  const [{ line }] = (await upload(file)).lines;
  await expect(run('bank unmatch', { line: String(line), reason: 'Wrong' })).rejects.toThrow('by reversing');
  await run('deposits reverse', { bankReference: 'TX1', reason: 'Not hers' });
  await upload(file);
  expect(await waiting()).toMatchObject([{ line, waits: 'undone' }]);
  await match(line, 'deposit', bob.email);
  expect([await ann.wallet(), await bob.wallet()]).toEqual([0, 100_00]);
});

test('payouts and returns are matched, one by one or as a batch', async ({ market }) => {
  const { upload, payer, withdraw, batch, match, waiting } = await desk(market);
  const ann = await payer({ cents: 1000_00 });
  const [first, second] = [await withdraw(ann, 10_00), await withdraw(ann, 20_00)];
  const whole = await batch();
  const third = await withdraw(ann, 40_00);
  await batch();
  await withdraw(ann, 5_00);
  await withdraw(ann, 6_00);
  const unnamed = await batch();
  const unbatched = await withdraw(ann, 80_00);
  const file = camt([
    { cents: 40_00, label: `retour ${third.toLowerCase()}`, returned: true },
    { cents: -30_00, label: `REMISE ${whole}` },
    { cents: -40_00, label: third.replace('-', ' ') },
    { cents: -80_00, label: unbatched },
    { cents: 19_00, label: second, returned: true },
    { cents: -11_00, label: 'VIR EMIS' },
  ]);
  expect(await upload(file)).toMatchObject({ matched: 3, waiting: 3 });
  const [lump, ...others] = await waiting();
  expect([lump.suggestions, others.map(({ waits }) => waits)]).toEqual([
    [{ kind: 'payout', target: unnamed }],
    ['differs', 'differs'],
  ]);
  await expect(match(lump.line, 'house')).rejects.toThrow(`looks like ${unnamed}`);
  await match(lump.line, 'payout', unnamed);
  await expect(match(others[1].line, 'payout', unbatched)).rejects.toThrow('neither in a batch nor approved');
  expect(await upload(camt([{ cents: -10_00, label: first, day: '2026-03-10' }]))).toMatchObject({
    waiting: 1,
  });
  const rows = await market.context.db.selectFrom('withdrawals').select('state').orderBy('id').execute();
  expect(rows.map(({ state }) => state)).toEqual([...Array.from({ length: 5 }, () => 'APPROVED'), 'PENDING']);
  expect(await ann.wallet()).toBe(1000_00 - 41_00 - 80_00);
});

test('a provider’s transfer, a charge and the house’s own money bring the ledger to the closing balance', async ({
  market,
}) => {
  const { upload, match, run, waiting, cash } = await desk(market);
  const imported = await upload(
    camt(
      [
        { cents: 500_00, label: 'STRIPE PAYOUT' },
        { cents: -12_00, label: 'Frais de tenue' },
        { cents: -100_00 },
      ],
      { opening: 7_00 },
    ),
  );
  const balance = { statement: { value: 395 }, unexplained: { value: 7 } };
  expect(imported.balances).toMatchObject([{ ...balance, ledger: { value: 0 }, waiting: { value: 388 } }]);
  const [out, charge, stripe] = await waiting();
  await expect(match(out.line, 'deposit', 'nobody@example.com')).rejects.toThrow('no member');
  await match(stripe.line, stripe.suggestions[0].kind);
  await match(out.line, 'charge');
  await run('bank unmatch', { line: String(out.line), reason: 'It was the owner' });
  await match(out.line, 'house');
  await match(charge.line, charge.suggestions[0].kind);
  expect((await run('bank lines')).balances).toMatchObject([
    { ...balance, ledger: { value: 388 }, waiting: { value: 0 } },
  ]);
  expect(await cash()).toBe(-112);
  expect(await run('bank lines', { search: 'FRAÎS' })).toMatchObject({
    total: 1,
    lines: [{ matches: [{ kind: 'charge' }] }],
  });
});

test('a payout to the house is matched, and so is its return', async ({ market }) => {
  const { upload, fund, run, batch, cash } = await desk(market);
  await fund('100', 'H1');
  await run('payouts house', { amount: '60', currency: 'EUR', iban: IBAN, accountOwner: 'Galerie' });
  const reference = (await listTransfers(market.context, { batch: await batch() }))[0]?.reference;
  await upload(bankCsv([{ cents: -60_00, label: `VIR ${reference}` }]));
  expect(await cash()).toBe(40);
  await upload(bankCsv([{ cents: 60_00, label: `REJET ${reference}` }]));
  expect(await cash()).toBe(100);
});

test('a reversal and an adjustment wait for a second person', async ({ market }) => {
  const { payer, credit } = await desk(market);
  const ann = await payer({ cents: 50_00 });
  await credit(ann, '100', 'TX1');
  const [one, other] = [await addStaff(market, 'operations'), await addStaff(market, 'administrator')];
  const proposed = [
    await one.answer('deposits reverse', { bankReference: 'TX1', reason: 'Recalled' }),
    await one.answer('adjust', { email: ann.email, amount: '-5', currency: 'EURO', reason: 'Fee' }),
  ];
  expect(await ann.wallet()).toBe(150_00);
  for (const { proposal } of proposed)
    await other.answer('approvals approve', { proposal: String(proposal) });
  expect(await ann.wallet()).toBe(45_00);
});

test('the command line names a gap until it is filled, and another account’s file', async ({ market }) => {
  await desk(market);
  const { text } = officeOf(market);
  const path = join(market.database.args[1], 'statement');
  const load = (content) => {
    writeFileSync(path, content);
    return text('bank', 'import', path);
  };
  const ofDay = (day, opening) => mt940([{ cents: 10_00, day: `2026-03-0${day}` }], { opening });
  await load(ofDay(2, 0));
  expect(await load(ofDay(4, 20_00))).toContain(
    'gap between the statements of 2 Mar 2026 and 4 Mar 2026: lines worth €10.00',
  );
  expect(await load(ofDay(3, 10_00))).not.toContain('gap');
  await expect(load(camt([{ cents: 1 }], { account: IBAN }))).rejects.toThrow(
    `another account’s file: it is for "${IBAN}"`,
  );
  expect(await load(ofDay(4, 20_00) + mt940([{ cents: 1 }], { account: IBAN }))).toContain(
    `statements of "${IBAN}"`,
  );
  await expect(load(ofDay(5, 0).replaceAll('EUR', 'GBP'))).rejects.toThrow('is in "GBP"');
  for (const line of ['1', '2', '3']) await text('bank', 'match', line, 'house');
  expect(await text('bank', 'lines', '--unmatched')).toBe(
    'No line waits.\nThe bank closed on 4 Mar 2026 at €30.00, which agrees with the ledger.\n',
  );
});

test('a return, or credits above confirm-above, need --yes or a second person', async ({ market }) => {
  const { payer, withdraw, batch } = await desk(market);
  const member = await payer({ cents: 50_00 });
  const payout = await withdraw(member, 50_00);
  await batch();
  const [one, other] = [await addStaff(market, 'operations'), await addStaff(market, 'operations')];
  const path = join(market.database.args[1], 'statement');
  const upload = (lines) =>
    one.answer('bank import', {
      file: { name: 'a.csv', base64: Buffer.from(bankCsv(lines)).toString('base64') },
    });
  expect(await upload([{ cents: 10_00, label: member.quote }])).toMatchObject({ status: 'done' });

  const large = [5000_00, 5000_01].map((cents) => ({ cents, label: member.quote, day: '2026-03-02' }));
  const returned = [-50_00, 50_00].map((cents) => ({ cents, label: payout, day: '2026-03-03' }));
  for (const [lines, caution, named] of [
    [large, 'above the confirm-above setting', `€5,000.01 · A member’s deposit (${member.email})`],
    [returned, 'marks a payout as returned', '€50.00 · A payout that came back'],
  ] as const) {
    const before = await member.wallet();
    writeFileSync(path, bankCsv(lines));
    await expect(officeOf(market).text('bank', 'import', path)).rejects.toThrow(caution);
    const { proposal } = await upload(lines);
    expect((await other.run('approvals list')).proposals[0].says.en).toContain(named);
    expect(await member.wallet()).toBe(before);
    await other.run('approvals approve', { proposal });
  }
  expect(await member.wallet()).toBe(10_060_01);

  // Nor can one person do either by hand.
  const byHand = { transferReference: member.quote, amount: '20000', currency: 'EUR', bankReference: 'TX9' };
  await upload([{ cents: 30_000_00, label: 'No reference', day: '2026-03-10' }]);
  const [{ line }] = (await one.run('bank lines', { unmatched: true })).lines;
  for (const [name, input] of [
    ['deposits credit', byHand],
    ['bank match', { line: String(line), kind: 'deposit', target: member.email }],
  ] as const) {
    const { status, proposal } = await one.answer(name, input);
    expect(status).toBe('proposed');
    await other.run('approvals approve', { proposal });
  }
  expect(await member.wallet()).toBe(60_060_01);
});

test('a transfer without a reference suggests the member whom it names, and credits nobody', async ({
  market,
}) => {
  const { upload, waiting, payer, cash } = await desk(market);
  const marc = await payer({ first_name: 'Marc', last_name: 'Petit' });
  const anne = await payer({ first_name: 'Anne-Hélène', last_name: 'Roy' });
  const labels = ['VIR SEPA MARC PETIT achat', 'VIR MME ROY ANNE HELENE', 'VIR MARC PETITJEAN', 'VIR PETIT'];
  await upload(
    bankCsv([
      ...labels.map((label, at) => ({ cents: 10_00 + at, label })),
      { cents: -5_00, label: 'MARC PETIT' },
    ]),
  );
  expect((await waiting()).map(({ suggestions }) => suggestions).toReversed()).toEqual([
    [{ kind: 'deposit', target: marc.email }],
    [{ kind: 'deposit', target: anne.email }],
    [],
    [],
    [],
  ]);
  expect(await cash()).toBe(0);
});
