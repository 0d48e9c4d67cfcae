import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import type { Transaction } from '#server/platform/context.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { documentKinds, type DocumentKind } from '#shared/contract/catalogue.ts';
import { languages, type Language, type Text } from '#shared/text.ts';

export interface Sample {
  readonly title: Text;
  readonly purpose: Text;
}

const samples: Record<DocumentKind, Sample> = {
  client_pdf: {
    title: { en: 'Client prospectus', fr: 'Prospectus client' },
    purpose: {
      en: 'A prospectus sets out the offer: the work, the number and price of its parts, the fees, how dividends are decided, and the risks of owning a share of a painting.',
      fr: 'Un prospectus présente l’offre\u00a0: l’œuvre, le nombre et le prix de ses parts, les frais, le mode de calcul des dividendes et les risques de la copropriété d’un tableau.',
    },
  },
  technical_file: {
    title: { en: 'Technical file', fr: 'Fiche technique' },
    purpose: {
      en: 'A technical file describes the object: its support, medium and measurements, its marks and labels, its condition, and any restoration.',
      fr: 'Une fiche technique décrit l’objet\u00a0: son support, sa technique et ses mesures, ses marques et étiquettes, son état et ses éventuelles restaurations.',
    },
  },
  auth_certif: {
    title: { en: 'Authenticity certificate', fr: 'Certificat d’authenticité' },
    purpose: {
      en: 'An authenticity certificate names who attributes the work to its artist, on what evidence, and when.',
      fr: 'Un certificat d’authenticité indique qui attribue l’œuvre à son artiste, sur quelles preuves et à quelle date.',
    },
  },
  property_title: {
    title: { en: 'Property title', fr: 'Titre de propriété' },
    purpose: {
      en: 'A property title records who owns the work, how it was acquired, and whether anyone else has a claim on it.',
      fr: 'Un titre de propriété établit à qui appartient l’œuvre, comment elle a été acquise et si un tiers a des droits sur elle.',
    },
  },
  notice: {
    title: { en: 'Notice', fr: 'Notice' },
    purpose: {
      en: 'A notice places the work in its artist’s career, and lists its past owners, its exhibitions and the books that mention it.',
      fr: 'Une notice situe l’œuvre dans le parcours de son artiste et recense ses anciens propriétaires, ses expositions et les ouvrages qui la citent.',
    },
  },
};

const stamp: Text = { en: 'SAMPLE', fr: 'SPÉCIMEN' };
const disclaimer: Text = {
  en: 'This is a sample from the Cimaise practice market, whose artists and paintings are invented. It certifies nothing, offers nothing and gives no right. On a real marketplace, the operator’s own document opens here.',
  fr: 'Ceci est un spécimen du marché d’entraînement de Cimaise, dont les artistes et les tableaux sont inventés. Il ne certifie rien, n’offre rien et ne confère aucun droit. Sur une vraie place de marché, c’est le document de l’opérateur qui s’ouvre ici.',
};

export function writeSample({ title, purpose }: Sample, language: Language, now: number): Promise<Buffer> {
  const pdf = new PdfDocument({
    size: 'A4',
    margin: 84,
    lang: language,
    info: { Title: `${title[language]} (${stamp[language]})`, CreationDate: new Date(now) },
  });
  pdf.rect(36, 36, pdf.page.width - 72, pdf.page.height - 72).stroke('#c9a45c');
  pdf.fillColor('#7d5c17').fontSize(13).text(stamp[language], 84, 150, { characterSpacing: 4 });
  pdf.moveDown().fillColor('#1f1c18').fontSize(30).text(title[language]);
  pdf.moveDown().fontSize(13).text(purpose[language], { lineGap: 5 });
  pdf.moveDown(2).fillColor('#635c51').fontSize(11).text(disclaimer[language], { lineGap: 4 });
  pdf.end();
  return buffer(pdf);
}

/** One sample of each kind and language, shared by all. As in a real catalogue, some works lack one. */
export async function addSampleDocuments(tx: Transaction, paintingIds: readonly string[]): Promise<void> {
  for (const [rank, kind] of documentKinds.entries()) {
    const holders = paintingIds.filter((_, index) => rank < 2 || (index + rank) % 4 !== 0);
    for (const language of languages) {
      const path = await storeFile(tx, {
        extension: 'pdf',
        content: await writeSample(samples[kind], language, tx.clock.now()),
      });
      const role = `${kind}_${language}` as const;
      await tx.db
        .insertInto('painting_files')
        .values(holders.map((painting_id) => ({ painting_id, role, position: 0, path })))
        .execute();
    }
  }
}
