import type { Context } from '#server/platform/context.ts';
import type { Investors } from '#shared/contract/catalogue.ts';

/** The members who hold parts of any painting, and the countries that they live in. */
export function countInvestors({ db }: Context): Promise<Investors> {
  return db
    .selectFrom('balances')
    .innerJoin('members', 'members.id', 'balances.owner')
    .innerJoin('paintings', 'paintings.id', 'balances.asset')
    .select((row) => [
      row.fn.count<number>('members.id').distinct().as('individuals'),
      row.fn.count<number>('members.country').distinct().as('countries'),
    ])
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]))
    .executeTakeFirstOrThrow();
}

/** The same for one painting. */
export async function countHolders({ db }: Context, paintingId: string): Promise<Investors> {
  const counts = await db
    .selectFrom('holder_counts')
    .select(['country', 'holders'])
    .where('painting_id', '=', paintingId)
    .where('holders', '>', 0)
    .execute();
  return {
    individuals: counts.reduce((total, { holders }) => total + holders, 0),
    countries: counts.filter(({ country }) => country !== '').length,
  };
}
