import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeArchive } from '#electron/evidence/make-archive.ts';
import { setSaleTerms } from '#server/market/primary/terms.ts';
import { transact } from '#server/platform/context.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { cancelSale, refundReference, saleRefund } from '#server/works/life/refunds.ts';
import { settleLoss } from '#server/works/settlements/loss.ts';
import { settlementPayout } from '#server/works/settlements/payout.ts';
import { names } from '#shared/evidence/layout.ts';
import { verifyEvidence } from '#shared/evidence/verify.ts';
import { unpack } from '#shared/evidence/zip.ts';
import { tampered } from '#tests/support/evidence.ts';
import { skipUnlessLinux } from '#tests/support/programs.ts';
import { valueOf } from '../support/headless.ts';
import { check, checkedScene, keptBy } from './scene.ts';

async function archiveOf(terminal) {
  await valueOf(terminal.run('books.sync', {}));
  await check(terminal);
  const account = terminal.membership.require();
  await expect
    .poll(() => account.read((mirror) => mirror.query('countUncertified')), { timeout: 60_000 })
    .toBe(0);
  const books = await account.read((mirror) => Promise.resolve(mirror.location));
  const register = await keptBy(terminal);
  const verifier = Buffer.from('<!doctype html>');
  const { archive } = await makeArchive({
    books,
    register,
    works: {},
    closings: { method: 'average', statements: new Map() },
    verifier,
    language: 'en',
  });
  return { files: unpack(archive), verdict: await verifyEvidence('mine.zip', archive) };
}

test.skipIf(skipUnlessLinux('a statement as Poppler reads it'))(
  'the statement of holdings prints a name in any script',
  async () => {
    const { terminal } = await checkedScene({ first_name: 'Łukasz Дмитрий', last_name: '山田' });
    const { files, verdict } = await archiveOf(terminal);
    expect(verdict.outcome).toBe('intact');
    for (const name of ['statement-en.pdf', 'statement-fr.pdf']) {
      const text = execFileSync('pdftotext', ['-layout', '-', '-'], { input: files.get(name) });
      expect(String(text)).toMatch(/Łukasz Дмитрий\s+山田/);
    }
  },
);

test.skipIf(skipUnlessLinux('certificates as Poppler reads them'))(
  'each certificate has its code and its PDF, under a band if its parts are retired',
  async () => {
    const { market, member, terminal, seal } = await checkedScene();
    const refunded = await market.addPainting({ issue_price: 100_00 });
    await transact(market.context, (tx) =>
      setSaleTerms(tx, refunded.id, { deadline: '2026-04-30', minimum: 60 }),
    );
    const { reference_id } = await member.buy(refunded.id, 2);
    await transact(market.context, (tx) => cancelSale(tx, refunded.id, null));
    await runTask(market.context, saleRefund, refundReference(refunded));
    await seal();

    const { files, verdict } = await archiveOf(terminal);
    expect(verdict).toMatchObject({ outcome: 'intact', certificates: { length: 2 } });
    const banded: string[] = [];
    for (const { reference } of verdict.certificates) {
      const file = new Uint8Array(files.get(names.certificate(reference)));
      expect(await valueOf(terminal.run('certificate.verify', { file }))).toMatchObject({ page: 'intact' });
      const text = String(execFileSync('pdftotext', ['-raw', '-', '-'], { input: file }));
      if (text.replaceAll(/\s/g, '').includes('THESEPARTSARERETIRED')) banded.push(reference);
    }
    expect(banded).toEqual([reference_id]);
  },
);

test('a lost painting leaves its closing statement, and the proof of its last seal', async () => {
  const { market, painting, terminal, seal, file } = await checkedScene();
  const loss = {
    paintingId: painting.id,
    cents: 50_000_00,
    bankReference: 'INS-1',
    costs: [],
    reason: 'A fire',
  };
  const { record } = await transact(market.context, (tx) => settleLoss(tx, loss));
  await runTask(market.context, settlementPayout, record.reference);
  await seal();
  await valueOf(terminal.run('books.sync', {}));
  await check(terminal);
  expect(await check(terminal)).toMatchObject({ alarms: [], last: { trouble: null, works: [] } });

  Object.assign(terminal.platform, { verifierFile: `${file}.html` });
  writeFileSync(`${file}.html`, '<!doctype html>');
  await valueOf(terminal.run('evidence.save', {}));
  const archive = readFileSync(file);
  const verdict = await verifyEvidence('mine.zip', archive);
  expect(verdict).toMatchObject({
    outcome: 'intact',
    proved: { works: [], former: [{ painting: painting.id, parts: 5, sealed: { parts: 5 } }] },
  });
  expect(verdict.files).toContainEqual([names.closing(record.reference), 'listed']);
  const files = unpack(archive);
  expect(Buffer.from(files.get('read-me.html')).toString()).toContain('Parts no longer held');

  const name = names.former(painting.id);
  const forged = tampered(archive, { [name]: files.get(names.statement) }, { careful: true });
  expect(await verifyEvidence('forged.zip', forged)).toMatchObject({ code: 'contradicted', file: name });
}, 60_000);
