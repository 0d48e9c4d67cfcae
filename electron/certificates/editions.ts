import { buffer } from 'node:stream/consumers';
import { readCode, type Statement } from '#shared/certificates/statement.ts';
import { isInheritance } from '#shared/estates/reference.ts';
import { isGift } from '#shared/gifts.ts';
import type { Language } from '#shared/text.ts';
import { scriptFonts, type ScriptFont } from '../pdf/fonts.ts';
import { drawFramedPage, drawRetiredBand } from './layout.ts';
import { Sheet } from './sheet.ts';
import { giftWording, inheritanceWording, wording } from './wording.ts';

/** One look that certificates have had: a layout with its wording, and the fonts beside Garamond. */
export interface Edition {
  readonly draw: (
    sheet: Sheet,
    code: string,
    statement: Statement,
    language: Language,
    picture?: Buffer,
  ) => void;
  readonly scripts: readonly ScriptFont[];
}

/**
 * Newest first. A page is verified against each, so none is ever changed or removed: to change the look, put a new
 * edition on top, and its samples in `tests/fixtures/certificates`.
 */
export const editions: readonly [Edition, ...Edition[]] = [
  {
    draw: (sheet, code, statement, language, picture) =>
      drawFramedPage(
        sheet,
        code,
        statement,
        language,
        picture,
        isGift(statement.reference)
          ? giftWording
          : isInheritance(statement.reference)
            ? inheritanceWording
            : wording,
      ),
    scripts: scriptFonts,
  },
  { draw: drawFramedPage, scripts: scriptFonts },
  // 0.1.0 printed a gap for whatever Garamond lacks.
  { draw: drawFramedPage, scripts: [] },
];

/** The same page, under a band that says that its parts are retired. */
function retired(edition: Edition): Edition {
  return {
    ...edition,
    draw(sheet, code, statement, language, picture) {
      edition.draw(sheet, code, statement, language, picture);
      drawRetiredBand(sheet, language);
    },
  };
}

/** Every look that a genuine page can have. The band came with the third edition. */
export const looks: readonly Edition[] = [...editions, ...editions.slice(0, -2).map(retired)];

export async function renderCertificate(
  code: string,
  language: Language,
  picture?: Uint8Array,
  { draw, scripts }: Edition = editions[0],
): Promise<{ pdf: Uint8Array; unprintable: string[] }> {
  const statement = readCode(code);
  const info = {
    Title: `${wording.heading[language]} ${statement.reference}`,
    Creator: 'Cimaise',
    Keywords: code,
    CreationDate: new Date(statement.date),
  };
  // From 1.4 on, the keywords are also written as XMP, which most editors leave readable.
  const sheet = new Sheet({ pdfVersion: '1.4', lang: language, info }, scripts);
  draw(sheet, code, statement, language, picture && Buffer.from(picture));
  sheet.pdf.end();
  return { pdf: await buffer(sheet.pdf), unprintable: [...sheet.unprintable] };
}

export function renderRetiredCertificate(
  code: string,
  language: Language,
  picture?: Uint8Array,
): ReturnType<typeof renderCertificate> {
  return renderCertificate(code, language, picture, retired(editions[0]));
}
