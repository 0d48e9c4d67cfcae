import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { statementPage, words } from '#shared/evidence/drawn.ts';
import { colours, layOut, PAGE } from '#shared/evidence/pages.ts';
import type { Proved } from '#shared/evidence/proofs.ts';
import type { Language } from '#shared/text.ts';
import { faces, scriptFonts } from '../pdf/fonts.ts';
import { Lettering, type Pen } from '../pdf/lettering.ts';
import { spell } from '../pdf/letters.ts';

const lettered = (text: string): Lettering => new Lettering(spell(text, 'regular', scriptFonts).letters);

function rgb(colour: keyof typeof colours): [number, number, number] {
  const [red, green, blue] = colours[colour];
  return [red * 255, green * 255, blue * 255];
}

/** The statement of holdings in the certificates' fonts, for one that has letters which Times lacks. */
export function typesetStatement(proved: Proved, language: Language): Promise<Uint8Array> {
  const title = words.statement[language];
  const info = { Title: title, Creator: 'Cimaise', CreationDate: new Date(proved.statement.at) };
  const pdf = new PDFDocument({ autoFirstPage: false, font: '', lang: language, info });
  pdf.registerFont('regular', faces.regular.bytes);
  const pen = (size: number): Pen => ({ pdf, face: 'regular', size, spacing: 0, liningDigits: true });
  const pages = layOut(title, statementPage(proved, language), (text, width, size) =>
    lettered(text).wrapped(pen(size), width),
  );
  for (const [index, marks] of pages.entries()) {
    pdf.addPage({ size: [PAGE.width, PAGE.height], margin: 0 });
    for (const mark of marks) {
      const y = PAGE.height - mark.y;
      if ('line' in mark) {
        pdf.fillColor(rgb(mark.colour));
        mark.line.draw(pen(mark.size), mark.x, y);
      } else
        pdf
          .moveTo(PAGE.margin, y)
          .lineTo(PAGE.width - PAGE.margin, y)
          .lineWidth(0.3)
          .stroke(rgb('gold'));
    }
    pdf.fillColor(rgb('ink'));
    lettered(`${index + 1} / ${pages.length}`).draw(pen(9), PAGE.margin, PAGE.height - 32);
  }
  pdf.end();
  return buffer(pdf);
}
