import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { sha256 } from '#electron/storage/files.ts';
import { overwrite } from '../support/files.ts';
import { signedIn } from '../support/scene.ts';

async function withCover() {
  const scene = await signedIn();
  return { ...scene, cached: path.join(scene.terminal.home, 'visitor-files', path.basename(scene.cover)) };
}

test('requests for one file share a download, and it then shows offline', async () => {
  const { terminal, proxy, cover } = await withCover();
  await Promise.all([terminal.media.read(cover), terminal.media.read(cover)]);
  expect(proxy.requestsTo(`/${cover}`)).toHaveLength(1);
  await proxy.stop();
  expect(cover).toContain(sha256(await terminal.media.read(cover)));
});

test('content that does not match its name is never shown', async () => {
  const { terminal, proxy, cover, cached } = await withCover();
  proxy.fail(`/${cover}`, { status: 200, body: 'another picture' }, 1);
  await expect(terminal.media.read(cover)).rejects.toMatchObject({ failure: { code: 'bad_answer' } });
  await terminal.media.read(cover);
  overwrite(cached, 0, 16);
  expect(cover).toContain(sha256(await terminal.media.read(cover)));
});

test('the cover of a painting just bought is fetched without being asked for', async () => {
  const { terminal, buy, cover, cached } = await withCover();
  await buy(1);
  await expect.poll(() => terminal.media.kept(cover, terminal.membership.require().vault)).toBeDefined();
  expect(existsSync(cached)).toBe(false);
});
