import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { openEncrypted } from '#electron/books/database.ts';
import { sha256 } from '#electron/storage/files.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { PASSWORD } from '#tests/support/api.ts';
import { euros } from '#tests/support/books.ts';
import { membersMirror } from '#tests/support/mirror-keys.ts';
import { filesHolding, filesUnder, mirrorFile, overwrite } from '../support/files.ts';
import { testFolder } from '../support/folders.ts';
import { openHeadless, outcomeOf, valueOf, type Headless } from '../support/headless.ts';
import { openScene, signedIn, signedInWithoutStream } from '../support/scene.ts';

const copiesOf = (terminal: Headless) => valueOf(terminal.run('copies.list', {}));
const open = (terminal: Headless, id: string) => terminal.run('copies.open', { id, secret: PASSWORD });
const quantityOf = async (terminal: Headless) =>
  (await valueOf(terminal.run('books.portfolio', {}))).quantity;
const contentsOf = (folder) => filesUnder(folder).map((file) => [file, sha256(readFileSync(file))]);

test('a kept copy opens on a terminal that now points elsewhere, and is never written', async () => {
  const { terminal: first, market, proxy, member } = await signedIn();
  const content = await createCanvas(40, 30).encode('png');
  const cover = await storeFile(market.context, { extension: 'png', content });
  await member.buy((await market.addPainting({ issue_price: 100_00, cover })).id, 5);
  await valueOf(first.run('books.sync', {}));
  const { rows } = await valueOf(first.run('books.history', { tab: 'PURCHASE', offset: 0, limit: 1 }));
  const reference_id = String(rows[0]?.reference_id);
  await valueOf(first.run('certificate.save', { reference_id }));
  const { marketplace } = first.state.now;
  expect(await copiesOf(first)).toEqual([]);
  await valueOf(first.run('session.signOut', { copy: 'keep' }));
  await first.close();
  await proxy.stop();

  const elsewhere = await openScene();
  const terminal = await openHeadless(elsewhere.proxy.url, { home: first.home });
  await valueOf(terminal.run('terminal.reconnect', {}));
  const own = terminal.state.now.marketplace;
  const folder = path.dirname(mirrorFile(terminal.home));
  const before = contentsOf(folder);
  const [copy] = await copiesOf(terminal);
  expect(copy).toMatchObject({
    kind: 'current',
    name: 'm•••@e•••.test',
    secret: 'password',
    marketplace: marketplace?.name,
    origin: proxy.url,
  });

  await valueOf(open(terminal, copy.id));
  expect(terminal.state.now).toMatchObject({
    copy: { id: copy.id },
    member: { _id: member.id, wallet_amount: euros(50_000) },
    marketplace: { certificate_key: marketplace?.certificate_key },
    sync: { lastAt: copy.syncedAt },
  });
  expect(await quantityOf(terminal)).toBe(5);
  const saved = await valueOf(terminal.run('certificate.save', { reference_id }));
  const file = new Uint8Array(readFileSync(path.join(terminal.home, String(saved?.fileName))));
  expect(await valueOf(terminal.run('certificate.verify', { file }))).toMatchObject({ page: 'intact' });
  for (const refused of [
    terminal.run('books.sync', {}),
    terminal.run('alerts.clear', {}),
    terminal.api('paintings.market', { type: 'primary' }),
  ])
    expect(await outcomeOf(refused)).toBe('copy_read_only');

  await valueOf(terminal.run('copies.close', {}));
  expect(terminal.state.now).toMatchObject({ copy: null, member: null, marketplace: { id: own?.id } });
  expect(await outcomeOf(terminal.run('books.portfolio', {}))).toBe('signed_out');
  expect(contentsOf(folder)).toEqual(before);
  expect(filesUnder(path.join(terminal.home, 'scratch'))).toEqual([]);

  await valueOf(open(terminal, copy.id));
  expect((await terminal.restart()).state.now).toMatchObject({ copy: null, member: null });
});

test('a copy left by a crash opens with the rows that are still in its journal', async () => {
  const { terminal, proxy, buy } = await signedInWithoutStream();
  await buy(2);
  const home = testFolder();
  const folder = path.dirname(mirrorFile(terminal.home));
  cpSync(folder, path.join(home, path.relative(terminal.home, folder)), { recursive: true });
  const after = await openHeadless(proxy.url, { home });
  await valueOf(open(after, (await copiesOf(after))[0].id));
  expect(await quantityOf(after)).toBe(2);
});

test('a copy set aside after a disagreement opens, as it was, over the sign-in', async () => {
  const { terminal, member, painting, buy } = await signedInWithoutStream();
  await buy(5);
  const mirror = openEncrypted(await membersMirror(mirrorFile(terminal.home)));
  mirror.exec(`UPDATE feed SET epoch = 'before the restore'`);
  mirror.close();
  await member.buy(painting.id, 1);
  await valueOf(terminal.run('books.sync', {}));

  const copies = await copiesOf(terminal);
  expect(copies).toMatchObject([{ kind: 'set-aside' }]);
  await valueOf(terminal.run('copies.open', { id: copies[0].id }));
  expect(await quantityOf(terminal)).toBe(5);
  await valueOf(terminal.run('copies.remove', { id: copies[0].id }));
  expect(await copiesOf(terminal)).toEqual([]);
  expect(await quantityOf(terminal)).toBe(6);
  expect(await outcomeOf(terminal.run('copies.open', { id: copies[0].id }))).toBe('copy_missing');
});

test('a copy from a newer version, or a damaged one, is refused and left as it is', async () => {
  const { terminal } = await signedIn();
  const file = mirrorFile(terminal.home);
  const books = await membersMirror(file);
  await valueOf(terminal.run('session.signOut', {}));
  const [{ id }] = await copiesOf(terminal);
  const spoil = {
    books_newer: () => openEncrypted(books).exec('PRAGMA user_version = 999').close(),
    copy_damaged: () => overwrite(file, 0, 4096),
  };
  for (const [code, change] of Object.entries(spoil)) {
    change();
    const before = contentsOf(path.dirname(file));
    expect(await outcomeOf(open(terminal, id))).toBe(code);
    expect(contentsOf(path.dirname(file))).toEqual(before);
    expect(terminal.state.now.copy).toBeNull();
  }
});

test('removing the copy leaves nothing of that member, and all of another', async () => {
  const { terminal, market, member, buy } = await signedIn();
  const reference = await buy(5);
  await valueOf(terminal.api('order.list', { state: 'open' }));
  const desks = { [`${terminal.state.now.marketplace?.id}/${member.id}`]: { watchlist: [] } };
  await valueOf(terminal.run('preferences.update', { rememberedEmail: member.email, desks }));
  const other = await market.addMember();
  await valueOf(terminal.api('session.signIn', { email: other.email, password: other.password }));
  await valueOf(terminal.run('books.sync', {}));
  await valueOf(terminal.api('order.list', { state: 'open' }));
  await valueOf(terminal.api('session.signIn', { email: member.email, password: member.password }));
  const traces = () => [
    ...filesHolding(terminal.home, [member.email, member.id, reference]),
    ...filesUnder(terminal.home).filter((file) => file.includes(member.id)),
  ];
  expect(traces()).not.toEqual([]);
  const answers = () => filesUnder(terminal.home).filter((file) => path.dirname(file).endsWith('answers'));
  // Each member's own question, then the page, the dossier and the notices of the work that is held.
  await terminal.membership.requireAccount().dossiers.catchUp();
  expect(answers()).toHaveLength(5);

  await valueOf(terminal.run('session.signOut', { copy: 'remove' }));
  await terminal.close();
  expect(traces()).toEqual([]);
  expect(answers()).toHaveLength(1);
  expect(await copiesOf(terminal)).toMatchObject([{ id: expect.stringContaining(other.id) }]);
  expect(terminal.state.now.preferences.rememberedEmail).toBe('');
});
