import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { setSaleTerms } from '#server/market/primary/terms.ts';
import { transact } from '#server/platform/context.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { cancelSale, refundReference, saleRefund } from '#server/works/life/refunds.ts';
import { skipUnlessLinux } from '#tests/support/programs.ts';
import { valueOf } from '../support/headless.ts';
import { signedInWithoutStream } from '../support/scene.ts';

test.skipIf(skipUnlessLinux('certificates as Poppler reads them'))(
  'a certificate saved once its parts are retired says so, offline too, and verifies with the same code',
  async () => {
    const { terminal, market, member, painting, proxy } = await signedInWithoutStream();
    await transact(market.context, (tx) =>
      setSaleTerms(tx, painting.id, { deadline: '2026-04-30', minimum: 60 }),
    );
    const { reference_id } = await member.buy(painting.id, 2);
    async function save() {
      const { fileName } = await valueOf(terminal.run('certificate.save', { reference_id }));
      const file = new Uint8Array(readFileSync(path.join(terminal.home, fileName)));
      const text = execFileSync('pdftotext', ['-raw', '-', '-'], { input: file }).toString();
      const { code, page } = await valueOf(terminal.run('certificate.verify', { file }));
      return { code, page, retired: text.replaceAll(/\s/g, '').includes('THESEPARTSARERETIRED') };
    }
    await valueOf(terminal.run('books.sync', {}));
    const before = await save();
    expect(before).toMatchObject({ page: 'intact', retired: false });

    await transact(market.context, (tx) => cancelSale(tx, painting.id, null));
    await runTask(market.context, saleRefund, refundReference(painting));
    await valueOf(terminal.run('books.sync', {}));
    await proxy.stop();
    expect(await save()).toEqual({ ...before, retired: true });
  },
);
