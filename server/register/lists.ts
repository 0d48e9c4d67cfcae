import { setImmediate } from 'node:timers/promises';
import { ISSUER } from '#server/ledger/accounts.ts';
import { sign, type Context } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import { formatList, lineHash, type Line } from '#shared/register/seal.ts';
import type { Log, Seal } from './tables.ts';

type Sealer = Pick<Context, 'db' | 'secret'>;
type SealName = Pick<Seal, 'painting_id' | 'number'>;

/** Derived, so that no salt is stored and yet each is fresh. */
export function saltOf(context: Sealer, log: Log, seal: SealName, holder: string): string {
  const derived = sign(context, 'register line', log.origin, seal.painting_id, seal.number, holder);
  return Buffer.from(derived, 'base64url').toString('hex', 0, 16);
}

/** The query for the parts of each member, and of the issuer, in a seal. */
export function sealedParts({ db }: Pick<Context, 'db'>, log: Log, seal: SealName) {
  return db
    .selectFrom('seal_changes')
    .select((row) => ['owner', row.fn.sum<number>('parts').as('parts')])
    .where('log', '=', log.number)
    .where('painting_id', '=', seal.painting_id)
    .where('seal', '<=', seal.number)
    .groupBy('owner')
    .having((row) => row.fn.sum('parts'), '<>', 0);
}

/** The text of a seal's list, from its stored changes. It lets other requests in between slices of lines. */
export async function buildList(context: Sealer, log: Log, seal: Seal, total: number): Promise<string> {
  const owners = await context.db
    .selectFrom(sealedParts(context, log, seal).as('sealed'))
    .leftJoin('register_holders', 'member_id', 'owner')
    .select(['owner', 'holder', 'parts'])
    .execute();
  const lines: Line[] = [];
  for (const slice of slicesOf(owners)) {
    await setImmediate();
    for (const { holder, parts } of slice) {
      if (holder === null) continue;
      const salt = saltOf(context, log, seal, holder);
      lines.push({ hash: lineHash({ painting: seal.painting_id, seal: seal.number, holder, salt }), parts });
    }
  }
  const issuer = owners.find(({ owner }) => owner === ISSUER)?.parts ?? 0;
  return formatList({ issuer, retired: seal.occasion === 'end' ? total : 0, lines });
}
