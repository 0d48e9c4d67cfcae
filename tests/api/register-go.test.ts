import { expect, onTestFinished, test } from 'vitest';
import { transact } from '#server/platform/context.ts';
import { append, lockLog, openLog } from '#server/register/log.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { formatProof, parseProof } from '#shared/register/proof.ts';
import { startMarket } from '#tests/support/market.ts';
import { heldBy } from '#tests/support/offers.ts';
import { signerOf, voteEntries } from '#tests/support/register-log.ts';
import { buildGoReader, withoutGo } from '#tests/support/register-reader.ts';
import { publicLog } from '#tests/support/register.ts';

test.skipIf(withoutGo)('Go’s sumdb packages accept the register, and refuse it once altered', async () => {
  const go = await buildGoReader();
  onTestFinished(go.remove);
  await using market = await startMarket();
  const { id, holders } = await heldBy(market, [6, 3]);
  await sealRegister(market.context);
  const earlier = await publicLog(market);
  // Enough for a full tile, a partial one, and one above them.
  const log = await openLog(market.context);
  await transact(market.context, async (tx) => append(tx, await lockLog(tx, log), voteEntries(300)));

  const [work] = (await holders[0].call('register.extracts', { painting_ids: [id] })).paintings;
  const { statement } = await holders[0].call('register.statement', {});
  const request = {
    key: earlier.key,
    earlier: earlier.note,
    proofs: [work.seal, ...work.records],
    notes: [statement, work.extract],
  };
  const served = async (path) =>
    Buffer.from(await (await fetch(`${market.url}/register/${path}`)).arrayBuffer());
  expect(await go.read(served, request)).toBe('302 of 302 entries, 2 proofs, 2 notes');

  for (const [altered, refusal] of [
    ['checkpoint', 'invalid signature'],
    ['tile/0/000', 'inconsistent tile'],
    ['tile/0/001.p/46', 'inconsistent tile'],
    ['tile/1/000.p/1', 'inconsistent tile'],
    ['tile/entries/000', 'the entries have another root'],
  ]) {
    const load = async (path) => {
      const body = await served(path);
      return path === altered ? body.with(10, body[10] ^ 1) : body;
    };
    expect(await go.read(load, request), altered).toContain(refusal);
  }

  const { entry, proof } = work.seal;
  const parsed = parseProof(proof);
  for (const [change, refusal] of [
    [{ proofs: [{ entry: entry.replace('"total":9', '"total":8'), proof }] }, 'invalid transparency proof'],
    [
      { proofs: [{ entry, proof: formatProof({ ...parsed, index: parsed.index + 1 }) }] },
      'invalid transparency proof',
    ],
    [{ notes: [statement.replace('"parts":6', '"parts":7')] }, 'invalid signature'],
    [{ key: signerOf(2).key }, 'no verifiable signatures'],
  ] as const)
    expect(await go.read(served, { ...request, ...change })).toContain(refusal);
});
