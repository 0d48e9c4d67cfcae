import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { prefixOf, askerOf } from '#electron/marketplace/kept-answers.ts';
import { transact } from '#server/platform/context.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { publishEntry } from '#server/works/dossier/entries.ts';
import { blankEntry } from '#server/works/dossier/rules.ts';
import { publishNotice } from '#server/works/notices/publishing.ts';
import { filesUnder } from '../support/files.ts';
import { outcomeOf, valueOf } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

test('a held work opens offline with its documents, and the disk does not say which', async () => {
  const opened: string[] = [];
  const { market, terminal, proxy, painting, cover, buy } = await signedIn({
    openFile: (file) => Promise.resolve(opened.push(file) > 0),
  });
  const other = await market.addPainting();
  const catchUp = () => terminal.membership.requireAccount().dossiers.catchUp();
  await buy(1);
  await catchUp();
  const document = await storeFile(market.context, {
    extension: 'pdf',
    content: Buffer.from('%PDF-1.7 deed'),
  });
  const deed = { ...blankEntry({ kind: 'title_deed', date: '2020', who: 'Ann Lee' }), document };
  await transact(market.context, (tx) => publishEntry(tx, painting.id, deed));
  proxy.fail(`/${document}`, { status: 200, body: 'cut short' }, 1);
  await catchUp();
  await catchUp();
  const words = { en: 'On loan', fr: 'En prêt' };
  await transact(market.context, (tx) =>
    publishNotice(tx, { paintingId: painting.id, subject: words, text: words }),
  );
  await catchUp();
  await proxy.stop();

  const painting_id = painting.id;
  const page = await valueOf(terminal.api('paintings.detail', { painting_id, currency: 'EURO' }));
  expect(page.data.part_quantity).toBe(1);
  expect((await valueOf(terminal.api('paintings.dossier', { painting_id }))).data.entries).toMatchObject([
    { document },
  ]);
  expect((await valueOf(terminal.api('notices.ofPainting', { painting_id }))).data.notices).toMatchObject([
    { subject: words },
  ]);
  expect(await outcomeOf(terminal.api('paintings.dossier', { painting_id: other.id }))).toBe('offline');
  await valueOf(terminal.run('files.open', { path: document, name: 'Deed' }));
  expect(opened.map((file) => readFileSync(file, 'utf8'))).toEqual(['%PDF-1.7 deed']);

  const plainNames = [
    prefixOf(askerOf(terminal.state.own)),
    ...[cover, document].map((file) => file.slice(6, 22)),
  ];
  await valueOf(terminal.run('session.signOut', {}));
  await terminal.membership.inTurn(() => Promise.resolve());
  expect(opened.filter(existsSync)).toEqual([]);
  const files = filesUnder(terminal.home);
  expect(files.filter((file) => plainNames.some((name) => file.includes(name)))).toEqual([]);
  expect(files.filter((file) => /%PDF|Ann Lee|a picture/.test(readFileSync(file, 'latin1')))).toEqual([]);
  const [size, ...rest] = files
    .filter((file) => path.dirname(file).endsWith('pictures'))
    .map((file) => statSync(file).size);
  expect(rest).toEqual([size]);
});
