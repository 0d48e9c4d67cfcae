import { sql } from 'kysely';
import { ISSUER } from '#server/ledger/accounts.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Context } from '#server/platform/context.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import type { Amount } from '#shared/office/command.ts';
import type { CommandInput } from '#shared/office/commands.ts';
import type { ListedPainting, ShownPainting } from '#shared/office/commands/paintings.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import { fold } from '#shared/text.ts';
import { isTaken } from '../import/terms.ts';

const sales = {
  [Market.announced]: 'announced',
  [Market.primary]: 'primary',
  [Market.resale]: 'resale',
} as const;

async function paintingsNumbered({ db }: Context, numbers: readonly number[]): Promise<ListedPainting[]> {
  if (numbers.length === 0) return [];
  const rows = await db
    .selectFrom('paintings')
    .innerJoin('artists', 'artists.id', 'artist_id')
    .leftJoin('balances', (join) => join.onRef('asset', '=', 'paintings.id').on('owner', '=', ISSUER))
    .select(['paintings.id', 'number', 'title_en', 'title_fr', 'name', 'market', 'total_parts'])
    .select(['currency', 'issue_price', 'mark', 'last_price', 'trade_count', 'halt_reason'])
    .select(['import_id', 'year', 'priced', 'thumbnail', 'offer', 'life'])
    .select(
      sql<number>`case when life = 'refunded' then 0 else total_parts - coalesce(available + held, 0) end`.as(
        'sold',
      ),
    )
    // As literals: a whole catalogue can have more than a statement takes of parameters.
    .where(
      'number',
      'in',
      numbers.map((number) => sql.lit(number)),
    )
    .orderBy('number')
    .execute();
  return rows.map((row) => {
    const price = (cents: number | null): Amount | null =>
      row.priced && cents !== null ? wireMoney.encode(money(cents, row.currency)) : null;
    return {
      id: row.id,
      symbol: symbolOf(row.number),
      import_id: row.import_id,
      title: row.title_en,
      title_fr: row.title_fr,
      artist: row.name,
      year: row.year,
      thumbnail: row.thumbnail,
      sale: sales[row.market],
      life: row.life,
      parts: row.total_parts,
      sold: row.sold,
      trades: row.trade_count,
      issue_price: price(row.issue_price),
      last_price: price(row.last_price),
      mark: price(row.mark),
      halt_reason: row.halt_reason,
      offer: row.offer,
    };
  });
}

/** Words are compared here, as in the members' catalogue, since neither database folds accents. */
async function numbersMatching(
  { db }: Context,
  { words = [], sale }: CommandInput<'paintings list'>,
): Promise<number[]> {
  let query = db.selectFrom('paintings').select('number').orderBy('number');
  if (sale) query = query.where('market', '=', Market[sale]).where('life', '=', 'active');
  const wanted = fold(words.join(' ')).split(' ').filter(Boolean);
  if (wanted.length === 0) return (await query.execute()).map(({ number }) => number);
  const rows = await query
    .innerJoin('artists', 'artists.id', 'artist_id')
    .select(['import_id', 'title_en', 'title_fr', 'name'])
    .execute();
  return rows.flatMap(({ number, import_id, title_en, title_fr, name }) => {
    const text = fold(`${symbolOf(number)} ${import_id ?? ''} ${title_en} ${title_fr} ${name}`);
    return wanted.every((word) => text.includes(word)) ? number : [];
  });
}

export async function listPaintings(
  context: Context,
  input: CommandInput<'paintings list'>,
): Promise<{ paintings: ListedPainting[]; total: number }> {
  const numbers = await numbersMatching(context, input);
  const page = numbers.slice(input.offset, input.offset + input.limit);
  return { paintings: await paintingsNumbered(context, page), total: numbers.length };
}

export async function showPainting(context: Context, painting: PaintingRecord): Promise<ShownPainting> {
  const [listed] = await paintingsNumbered(context, [painting.number]);
  if (!listed) throw new Error('A painting is never deleted');
  const { holders } = await context.db
    .selectFrom('balances')
    .innerJoin('members', 'members.id', 'owner')
    .select(({ fn }) => fn.countAll<number>().as('holders'))
    .where('asset', '=', painting.id)
    .where(sql<number>`available + held`, '>', 0)
    .executeTakeFirstOrThrow();
  return {
    ...listed,
    cover: painting.cover,
    medium: { en: painting.medium_en, fr: painting.medium_fr },
    description: { en: painting.description_en, fr: painting.description_fr },
    height_cm: painting.height_um / 10_000,
    width_cm: painting.width_um / 10_000,
    currency: painting.currency,
    holders,
    terms_fixed: await isTaken(context, painting),
  };
}
