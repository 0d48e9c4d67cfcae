import { hash } from 'node:crypto';
import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { dayOf } from '#shared/books/series.ts';
import { RATES } from '#shared/books/terms.ts';
import type { SeriesChange } from '#shared/contract/books.ts';
import { utcDay } from '#shared/time.ts';

type Point = readonly [day: number, value: number];

/** What a painting's daily prices are made from. Only the latest closing mark can change; valuations can be corrected. */
interface Sources {
  readonly id: string;
  readonly lastDay: number | null;
  readonly mark: number;
  /** Those before the first closing mark. */
  readonly valuations: readonly Point[];
}

/** A version is a count of rates or a day, then a digest that proves that what came before it is still the same. */
function versionOf(count: number, ...proof: readonly unknown[]): string {
  return `${count}.${hash('sha256', JSON.stringify(proof), 'base64url').slice(0, 16)}`;
}

function countIn(version: string | null): number {
  return Number(/^(\d{1,9})\./.exec(version ?? '')?.[1] ?? 0);
}

function toChange(id: string, version: string, from: number | null, points: readonly Point[]): SeriesChange {
  return { id, version, from, days: points.map(([day]) => day), values: points.map(([, value]) => value) };
}

export async function publishedRates({ db, clock }: Context): Promise<Point[]> {
  const rates = await db
    .selectFrom('rates')
    .select(['day', 'usd_per_euro'])
    .where('day', '<=', utcDay(clock.now()))
    .orderBy('day')
    .execute();
  return rates.map(({ day, usd_per_euro }) => [dayOf(Date.parse(day)), usd_per_euro]);
}

async function rateChange(context: Context, known: string | null): Promise<SeriesChange> {
  const rates = await publishedRates(context);
  const kept = rates.slice(0, countIn(known));
  const lastDay = versionOf(kept.length, kept) === known ? kept.at(-1)?.[0] : undefined;
  const version = versionOf(rates.length, rates);
  if (lastDay === undefined) return toChange(RATES, version, null, rates);
  return toChange(RATES, version, lastDay + 1, rates.slice(kept.length));
}

async function sourcesOf({ db }: Context, ids: readonly string[]): Promise<Sources[]> {
  if (ids.length === 0) return [];
  const paintings = await db
    .selectFrom('paintings')
    .select([
      'id',
      'mark',
      sql<number | null>`(select min(day) from closing_marks where painting_id = paintings.id)`.as(
        'firstDay',
      ),
      sql<number | null>`(select max(day) from closing_marks where painting_id = paintings.id)`.as('lastDay'),
    ])
    .where('id', 'in', ids)
    .execute();
  const valued = Map.groupBy(
    await db.selectFrom('valuations').selectAll().where('painting_id', 'in', ids).orderBy('day').execute(),
    (row) => row.painting_id,
  );
  return paintings.map(({ firstDay, ...painting }) => ({
    ...painting,
    valuations: (valued.get(painting.id) ?? [])
      .map(({ day, part_price }): Point => [dayOf(Date.parse(day)), part_price])
      .filter(([day]) => firstDay === null || day < firstDay),
  }));
}

function priceVersion({ lastDay, valuations, mark }: Sources): string {
  return `${versionOf(lastDay ?? 0, valuations)}.${mark}`;
}

async function priceChange({ db }: Context, sources: Sources, known: string | null): Promise<SeriesChange> {
  const { id, valuations } = sources;
  const seenDay = countIn(known);
  const from = seenDay > 0 && known?.startsWith(versionOf(seenDay, valuations)) ? seenDay : null;
  const rows = await db
    .selectFrom('closing_marks')
    .selectAll()
    .where('painting_id', '=', id)
    .where('day', '>=', from ?? 0)
    .orderBy('day')
    .execute();
  const closes = rows.map(({ day, price }): Point => [day, price]);
  return toChange(id, priceVersion(sources), from, from === null ? [...valuations, ...closes] : closes);
}

/** The versions of the rates and of these paintings' prices. */
export async function seriesVersions(
  context: Context,
  ids: readonly string[],
): Promise<Record<string, string>> {
  const rates = await publishedRates(context);
  const prices = (await sourcesOf(context, ids)).map(
    (sources) => [sources.id, priceVersion(sources)] as const,
  );
  return Object.fromEntries([[RATES, versionOf(rates.length, rates)], ...prices]);
}

/** A copy whose version no longer fits the past gets the whole series again. Unknown paintings are left out. */
export async function seriesChanges(
  context: Context,
  asked: readonly { readonly id: string; readonly version: string | null }[],
): Promise<SeriesChange[]> {
  const known = new Map(asked.map(({ id, version }) => [id, version]));
  const changes = known.has(RATES) ? [await rateChange(context, known.get(RATES) ?? null)] : [];
  for (const sources of await sourcesOf(context, [...known.keys()])) {
    changes.push(await priceChange(context, sources, known.get(sources.id) ?? null));
  }
  return changes;
}
