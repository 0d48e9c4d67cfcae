import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { makeArchive } from '#electron/evidence/make-archive.ts';
import { signStatement } from '#server/works/certificates/signing.ts';
import { readCode } from '#shared/certificates/statement.ts';
import { names } from '#shared/evidence/layout.ts';
import { verifyEvidence } from '#shared/evidence/verify.ts';
import { unpack } from '#shared/evidence/zip.ts';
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
  const { archive } = await makeArchive({ books, register, works: {}, verifier, language: 'en' });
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

test('each of over 500 certificates has its code and its PDF', { timeout: 240_000 }, async () => {
  const { market, terminal } = await checkedScene();
  const [code] = String(Buffer.from((await archiveOf(terminal)).files.get(names.codes) ?? [])).split('\n');
  await terminal.membership.require().read(async (mirror) => {
    for (let number = 1; number <= 501; number += 1) {
      const statement = { ...readCode(code), reference: `R-${number}` };
      await mirror.query('saveCertificate', statement.reference, signStatement(market.context, statement));
    }
  });
  const { files, verdict } = await archiveOf(terminal);
  expect(verdict).toMatchObject({ outcome: 'intact', certificates: { length: 502 } });
  expect([...files.keys()].filter((name) => /^certificates\/.*\.pdf$/.test(name))).toHaveLength(502);
});
