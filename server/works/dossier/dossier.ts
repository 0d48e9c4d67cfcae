import { sql } from 'kysely';
import { ISSUER } from '#server/ledger/accounts.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Appraisal } from '#server/market/catalogue/tables.ts';
import type { Context } from '#server/platform/context.ts';
import type { Dossier, DossierEntry, DossierValuation } from '#shared/contract/dossier.ts';
import { money } from '#shared/money/money.ts';
import { eitherLanguage } from '#shared/text.ts';
import { listDividends } from '../dividends/listing.ts';
import { readEntries, type StoredEntry } from './entries.ts';
import { markedPaintings } from './marks.ts';

const LARGEST_HOLDERS = 5;

function shownEntry(entry: StoredEntry): DossierEntry {
  const { id, kind, date, until, who, city, sum, currency, document, published_at, retracted_at } = entry;
  return {
    id,
    kind,
    date,
    until,
    who,
    city,
    details: eitherLanguage(entry.details_en, entry.details_fr),
    sum: sum === null || currency === null ? null : money(sum, currency),
    document,
    published_at,
    retraction:
      retracted_at === null
        ? null
        : { at: retracted_at, corrected: entry.replaced_by !== null, reason: entry.reason ?? '' },
  };
}

function shownValuation(
  row: Appraisal & { day: string; part_price: number },
  { currency, total_parts }: Pick<PaintingRecord, 'currency' | 'total_parts'>,
  retraction: DossierValuation['retraction'],
): DossierValuation {
  return {
    date: row.day,
    value: money(row.part_price * total_parts, currency),
    part_price: money(row.part_price, currency),
    appraiser: row.appraiser,
    method: eitherLanguage(row.method_en, row.method_fr),
    document: row.document,
    retraction,
  };
}

async function valuationsOf({ db }: Context, painting: PaintingRecord): Promise<DossierValuation[]> {
  const standing = await db
    .selectFrom('valuations')
    .selectAll()
    .where('painting_id', '=', painting.id)
    .execute();
  const former = await db
    .selectFrom('former_valuations')
    .selectAll()
    .where('painting_id', '=', painting.id)
    .orderBy('id', 'desc')
    .execute();
  return [
    ...standing.map((row) => shownValuation(row, painting, null)),
    ...former.map((row) =>
      shownValuation(row, row, { at: row.at, corrected: row.corrected === 1, reason: row.reason }),
    ),
  ].toSorted((a, b) => b.date.localeCompare(a.date));
}

async function ownershipOf({ db }: Context, painting: PaintingRecord): Promise<Dossier['ownership']> {
  const total = painting.total_parts;
  if (painting.life !== 'active') return { total, issuer: 0, largest: [], others: 0 };
  const parts = sql<number>`available + held`;
  // One statement, so that the shares are those of one instant.
  const owners = await db
    .selectFrom('balances')
    .select(['owner', parts.as('parts')])
    .where('asset', '=', painting.id)
    .where(parts, '>', 0)
    .orderBy((row) => row('owner', '=', ISSUER), 'desc')
    .orderBy('parts', 'desc')
    .limit(LARGEST_HOLDERS + 1)
    .execute();
  const largest = owners
    .filter(({ owner }) => owner !== ISSUER)
    .slice(0, LARGEST_HOLDERS)
    .map((holder) => holder.parts);
  // Until a sale opens, no part has been issued.
  const issuer = owners.length === 0 ? total : (owners.find(({ owner }) => owner === ISSUER)?.parts ?? 0);
  return { total, issuer, largest, others: largest.reduce((left, each) => left - each, total - issuer) };
}

export async function readDossier(
  context: Context,
  painting: PaintingRecord,
): Promise<Omit<Dossier, 'base_url'>> {
  const [marked] = await markedPaintings(context, painting.id);
  const dividends = await listDividends(context, { paintingId: painting.id });
  return {
    painting_id: painting.id,
    entries: (await readEntries(context, { painting_id: painting.id })).map(shownEntry),
    valuations: await valuationsOf(context, painting),
    marks: {
      insurance_lapsed_on: marked?.insurance_lapsed_on ?? null,
      old_valuation_on: marked?.old_valuation_on ?? null,
    },
    dividends: dividends
      .filter(({ reversal }) => reversal === null)
      .map(({ year, at, amount }) => ({ year, paid_at: at, amount }))
      .toSorted((a, b) => b.year - a.year),
    ownership: await ownershipOf(context, painting),
  };
}
