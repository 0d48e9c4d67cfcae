import type { Context } from '#server/platform/context.ts';
import type { DossierMarks } from '#shared/contract/dossier.ts';
import { oldestRecentDay } from '#shared/dossier.ts';
import { utcDay } from '#shared/time.ts';

export interface MarkedPainting extends DossierMarks {
  readonly number: number;
  readonly title_en: string;
  readonly title_fr: string;
}

/** The paintings, still co-owned, whose insurance has lapsed or whose valuation is old. In catalogue order. */
export function markedPaintings({ db, clock }: Context, paintingId?: string): Promise<MarkedPainting[]> {
  const today = utcDay(clock.now());
  const dated = db
    .selectFrom('paintings')
    .select((painting) => [
      'number',
      'title_en',
      'title_fr',
      painting
        .selectFrom('dossier_entries')
        .leftJoin('dossier_retractions', 'entry_id', 'dossier_entries.id')
        .select(({ fn }) => fn.max('until').as('until'))
        .whereRef('painting_id', '=', 'paintings.id')
        .where('kind', '=', 'insurance')
        .where('entry_id', 'is', null)
        // A renewal that has not started leaves a gap.
        .where('date', '<=', today)
        .having(({ fn }) => fn.max('until'), '<', today)
        .as('insurance_lapsed_on'),
      painting
        .selectFrom('valuations')
        .select(({ fn }) => fn.max('day').as('day'))
        .whereRef('painting_id', '=', 'paintings.id')
        .having(({ fn }) => fn.max('day'), '<', oldestRecentDay(clock.now()))
        .as('old_valuation_on'),
    ])
    .where('life', '=', 'active')
    .$call((query) => (paintingId === undefined ? query : query.where('id', '=', paintingId)));
  return db
    .selectFrom(dated.as('dated'))
    .selectAll()
    .where((row) =>
      row.or([row('insurance_lapsed_on', 'is not', null), row('old_valuation_on', 'is not', null)]),
    )
    .orderBy('number')
    .execute();
}
