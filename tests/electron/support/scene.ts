import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import type { Platform } from '#electron/platform.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { startMarket } from '#tests/support/market.ts';
import { openHeadless, valueOf } from './headless.ts';
import { startProxy } from './proxy.ts';

/** A real server behind a proxy, a painting at 100.00 a part, and a member with 1,000.00 euros. */
export async function openScene(memberDetails = {}) {
  const market = await startMarket();
  onTestFinished(market.close);
  const proxy = await startProxy(market.url);
  onTestFinished(proxy.stop);
  const cover = await storeFile(market.context, { extension: 'png', content: Buffer.from('a picture') });
  const painting = await market.addPainting({ issue_price: 100_00, cover });
  const member = await market.addMember(memberDetails);
  const credentials = { email: member.email, password: member.password };
  return { market, db: market.context.db, proxy, painting, cover, member, credentials };
}

/** The same, with a terminal on which that member has signed in and synced. */
export async function signedIn(platform: Partial<Platform> = {}) {
  const scene = await openScene();
  const terminal = await openHeadless(scene.proxy.url, platform);
  await valueOf(terminal.api('session.signIn', scene.credentials));
  await valueOf(terminal.run('books.sync', {}));

  const order = (total_part: number) =>
    ({ painting_id: scene.painting.id, total_part, payment_method: 'smart_amount' }) as const;

  /** Returns the input that confirms the reservation. */
  async function reserve(parts: number) {
    const { data } = await valueOf(terminal.api('purchase.reserve', order(parts), randomUUID()));
    return { reference_id: data.reference_id, code: String(await scene.member.smsCode()) };
  }

  async function buy(parts: number) {
    const { data } = await valueOf(terminal.api('purchase.confirm', await reserve(parts), randomUUID()));
    return data.reference_id;
  }

  return { ...scene, terminal, order, reserve, buy };
}

/**
 * The same, with no stream of events. Each of the member's events starts a sync, at a moment of its own, so take this
 * scene to count requests or events, or to touch the mirror's files.
 */
export async function signedInWithoutStream() {
  const scene = await signedIn();
  scene.terminal.live.close();
  await valueOf(scene.terminal.run('books.sync', {}));
  return scene;
}
