import type { Investors } from '#shared/contract/catalogue.ts';
import type { Context } from '../platform/context.ts';

/** The members who hold parts today, of one painting or of any, and the countries that they live in. */
export function countInvestors({ db }: Context, paintingId?: string): Promise<Investors> {
  return db
    .selectFrom('balances')
    .innerJoin('members', 'members.id', 'balances.owner')
    .innerJoin('paintings', 'paintings.id', 'balances.asset')
    .select((row) => [
      row.fn.count<number>('members.id').distinct().as('individuals'),
      row.fn.count<number>('members.country').distinct().as('countries'),
    ])
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]))
    .$call((query) => (paintingId === undefined ? query : query.where('asset', '=', paintingId)))
    .executeTakeFirstOrThrow();
}
