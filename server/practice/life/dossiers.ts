import { markAtMidnight } from '#server/market/catalogue/marks.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { noAppraisal, recordValuation } from '#server/market/catalogue/valuations.ts';
import type { Transaction } from '#server/platform/context.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { seededRandom, type Random } from '#server/platform/random.ts';
import { readSettings } from '#server/platform/settings.ts';
import { lockEntry, publishEntry, readEntries } from '#server/works/dossier/entries.ts';
import { blankEntry } from '#server/works/dossier/rules.ts';
import type { EntryContent } from '#server/works/dossier/tables.ts';
import { dayOf } from '#shared/books/series.ts';
import type { EntryKind } from '#shared/dossier.ts';
import { Market } from '#shared/parts.ts';
import type { Text } from '#shared/text.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { between, drift, oneOf } from '../dice.ts';
import * as invented from './dossier-names.ts';
import type { PracticeStep } from './step.ts';

type Documents = Record<keyof typeof invented.documents, string>;

interface Stage {
  readonly tx: Transaction;
  readonly dice: Random;
  readonly documents: Documents;
}

async function storeDocuments(tx: Transaction): Promise<Documents> {
  // Loaded only now: later launches have no use for a PDF writer.
  const { writeSample } = await import('../sample-documents.ts');
  const store = async (name: keyof Documents): Promise<string> => {
    const { title, purpose } = invented.documents[name];
    // An entry has one document for both languages.
    const both = `${purpose.en}\n\n${title.fr}. ${purpose.fr}`;
    const content = await writeSample({ title, purpose: { en: both, fr: both } }, 'en', tx.clock.now());
    return storeFile(tx, { extension: 'pdf', content });
  };
  return {
    condition: await store('condition'),
    insurance: await store('insurance'),
    deed: await store('deed'),
  };
}

function entry(
  kind: EntryKind,
  date: string | number,
  who: string,
  details: Text,
  more: Partial<EntryContent> = {},
): EntryContent {
  return {
    ...blankEntry({ kind, date: String(date), who }),
    details_en: details.en,
    details_fr: details.fr,
    ...more,
  };
}

/** From the studio to the year in which the marketplace bought it. */
function history(dice: Random, painted: number, bought: number): EntryContent[] {
  const sold = between(dice, painted, Math.floor((painted + bought) / 2));
  const shown = between(dice, sold, bought);
  const city = (): string => oneOf(dice, invented.cities);
  const page = between(dice, 24, 212);
  return [
    entry('provenance', painted, oneOf(dice, invented.dealers), invented.fromArtist, {
      city: city(),
      until: String(sold),
    }),
    entry('provenance', sold, oneOf(dice, invented.collections), oneOf(dice, invented.acquisitions), {
      city: city(),
      until: String(bought),
    }),
    entry('provenance', bought, invented.issuer, invented.forCoOwners),
    entry('exhibition', painted, invented.salon, invented.firstShown, { city: city() }),
    entry('exhibition', shown, oneOf(dice, invented.museums), oneOf(dice, invented.exhibitions), {
      city: city(),
    }),
    entry('literature', shown, oneOf(dice, invented.books), {
      en: `Page ${page}, illustrated.`,
      fr: `Page ${page}, reproduit.`,
    }),
  ];
}

/** `coverLeft` is in days, and negative if the insurance has lapsed. */
function care({ tx, dice, documents }: Stage, painting: PaintingRecord, coverLeft: number): EntryContent[] {
  const day = (daysAhead: number): string => utcDay(tx.clock.now() + daysAhead * DAY_MS);
  const bought = utcDay(painting.created_at);
  const sum = Math.ceil((painting.mark * painting.total_parts * 1.1) / 1000_00) * 1000_00;
  const until =
    painting.life_ended_at === null ? null : utcDay(Math.max(painting.life_ended_at, painting.created_at));
  const examined = painting.life_ended_at === null ? day(-between(dice, 20, 300)) : bought;
  return [
    entry('title_deed', bought, invented.issuer, invented.freeOfClaims, { until, document: documents.deed }),
    entry('condition', examined, oneOf(dice, invented.examiners), oneOf(dice, invented.findings), {
      document: documents.condition,
    }),
    entry('custody', bought, oneOf(dice, invented.custodians), invented.storage, {
      city: oneOf(dice, invented.cities),
      until,
    }),
    entry('insurance', day(coverLeft - 729), oneOf(dice, invented.insurers), invented.cover, {
      until: day(coverLeft),
      sum,
      currency: painting.currency,
      document: documents.insurance,
    }),
  ];
}

async function hasResales({ db }: Transaction, paintingId: string): Promise<boolean> {
  const resales = db.selectFrom('trades').select('seq').where('painting_id', '=', paintingId);
  return (await resales.where('seller_id', 'is not', null).limit(1).executeTakeFirst()) !== undefined;
}

/** Signs the earlier valuations, and goes on yearly, near the mark of each day. The latest is `age` days old. */
async function value({ tx, dice }: Stage, painting: PaintingRecord, age: number): Promise<void> {
  const method = oneOf(dice, invented.methods);
  const appraisal = {
    ...noAppraisal,
    appraiser: oneOf(dice, invented.appraisers),
    method_en: method.en,
    method_fr: method.fr,
  };
  const earlier = await tx.db
    .updateTable('valuations')
    .set(appraisal)
    .where('painting_id', '=', painting.id)
    .where('appraiser', '=', '')
    .returning('day')
    .execute();
  if (painting.life !== 'active') {
    const first = { ...appraisal, day: utcDay(painting.created_at), part_price: painting.issue_price };
    // Not through `recordValuation`, which would give a work that no longer trades a closing mark today.
    if (earlier.length === 0)
      await tx.db
        .insertInto('valuations')
        .values({ ...first, painting_id: painting.id })
        .execute();
    return;
  }
  // Until members trade it, its valuation sets a work's mark on resale, which must not move.
  const setsMark = painting.market === Market.resale && !(await hasResales(tx, painting.id));
  const last = Math.max(...earlier.map(({ day }) => Date.parse(day)), tx.clock.now() - 5 * 365 * DAY_MS);
  const latest = tx.clock.now() - age * DAY_MS;
  for (let at = latest; at > last + (at === latest ? 0 : 180 * DAY_MS); at -= 365 * DAY_MS) {
    const mark = at === latest ? painting.mark : await markAtMidnight(tx, painting, dayOf(at));
    await recordValuation(tx, painting, {
      ...appraisal,
      day: utcDay(at),
      part_price: setsMark ? painting.base_price : drift(dice, mark, -60, 40),
    });
  }
}

/** So that a dossier shows its history. */
async function correctFirstOwner(tx: Transaction, painting_id: string): Promise<void> {
  for (const { id } of (await readEntries(tx, { painting_id, kind: 'provenance' })).slice(0, 1)) {
    const first = await lockEntry(tx, id);
    const { en, fr } = invented.onConsignment;
    const correcting = { entry: first, reason: invented.correctionReason };
    await publishEntry(tx, painting_id, { ...first, details_en: en, details_fr: fr }, correcting);
  }
}

/** A full dossier for each invented work. Two of those on resale have a lapsed insurance and an old valuation. */
export const sampleDossiers: PracticeStep = {
  name: 'dossiers',
  async run(tx) {
    if ((await readSettings(tx)).simulation === null) return;
    const paintings = await tx.db
      .selectFrom('paintings')
      .selectAll()
      // An operator's own paintings have a key, and get no invented past.
      .where('import_key', 'is', null)
      .orderBy('number')
      .execute();
    const stage = { tx, dice: seededRandom(1906), documents: await storeDocuments(tx) };
    const [, lapsed, old] = paintings.filter(
      ({ market, life }) => market === Market.resale && life === 'active',
    );
    for (const painting of paintings) {
      const bought = new Date(painting.created_at).getUTCFullYear();
      const coverLeft =
        painting === lapsed
          ? -23
          : painting.life_ended_at === null
            ? between(stage.dice, 400, 700)
            : dayOf(painting.life_ended_at) - dayOf(tx.clock.now());
      const entries = [
        ...history(stage.dice, Math.min(painting.year ?? bought, bought), bought),
        ...care(stage, painting, coverLeft),
      ];
      for (const content of entries) await publishEntry(tx, painting.id, content);
      await value(stage, painting, painting === old ? 430 : between(stage.dice, 10, 120));
    }
    if (lapsed) await correctFirstOwner(tx, lapsed.id);
  },
};
