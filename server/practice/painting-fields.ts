import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { partsOfPainting } from '#shared/parts.ts';
import type { PracticePainting } from './art/types.ts';

const UM_PER_MM = 1000;

type Fields = Pick<
  PaintingRecord,
  `${'title' | 'description' | 'medium'}_${'en' | 'fr'}` | 'year' | 'width_um' | 'height_um' | 'total_parts'
>;

/** An invented work's words and size, as the catalogue stores them. */
export function paintingFields(work: PracticePainting): Fields {
  const [width_um, height_um] = [work.widthMm * UM_PER_MM, work.heightMm * UM_PER_MM];
  return {
    title_en: work.title.en,
    title_fr: work.title.fr,
    description_en: work.description.en,
    description_fr: work.description.fr,
    medium_en: work.medium.en,
    medium_fr: work.medium.fr,
    year: work.year,
    width_um,
    height_um,
    total_parts: partsOfPainting(width_um, height_um),
  };
}
