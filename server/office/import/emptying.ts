import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';

/** The optional fields that an edit empties. A spreadsheet's empty cell never does. */
export type Emptied = Readonly<
  Record<'titleFr' | 'year' | 'medium' | 'mediumFr' | 'description' | 'descriptionFr' | 'picture', boolean>
>;

/** A French text follows the English one, unless it has words of its own. */
function remaining(en: string, fr: string, emptiesEn: boolean, emptiesFr: boolean): [string, string] {
  const english = emptiesEn ? '' : en;
  return [english, emptiesFr || fr === en ? english : fr];
}

export function afterEmptying(stored: PaintingRecord, emptied: Emptied): PaintingRecord {
  const [medium_en, medium_fr] = remaining(
    stored.medium_en,
    stored.medium_fr,
    emptied.medium,
    emptied.mediumFr,
  );
  const [description_en, description_fr] = remaining(
    stored.description_en,
    stored.description_fr,
    emptied.description,
    emptied.descriptionFr,
  );
  return {
    ...stored,
    title_fr: emptied.titleFr ? stored.title_en : stored.title_fr,
    year: emptied.year ? null : stored.year,
    medium_en,
    medium_fr,
    description_en,
    description_fr,
  };
}
