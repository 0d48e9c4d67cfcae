import { documentFile, replaceContent, type Folder } from '#server/platform/content/content.ts';
import { french } from '#server/platform/content/defaults/french.ts';
import { SITE_FILE, writeSite } from '#server/platform/content/site.ts';
import type { Transaction } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { documentNames, type DocumentName } from '#shared/content-names.ts';
import { languages } from '#shared/text.ts';
import type { Sample } from '../sample-documents.ts';
import { sampleMark, samplePages } from './pages.ts';

const documents: Record<DocumentName, Sample> = {
  structure: {
    title: { en: 'Structure', fr: 'Structure' },
    purpose: {
      en: 'This document explains how the marketplace is organised, and who legally holds the works.',
      fr: 'Ce document explique l’organisation de la place de marché et qui détient juridiquement les œuvres.',
    },
  },
  controle: {
    title: { en: 'Control', fr: 'Contrôle' },
    purpose: {
      en: 'This document explains who checks the accounts and the works, and how often.',
      fr: 'Ce document explique qui contrôle les comptes et les œuvres, et à quelle fréquence.',
    },
  },
  security: {
    title: { en: 'Security', fr: 'Sécurité' },
    purpose: {
      en: 'This document explains how the works, the money and members’ data are protected.',
      fr: 'Ce document explique comment sont protégés les œuvres, les fonds et les données des membres.',
    },
  },
  coverage: {
    title: { en: 'Coverage', fr: 'Couverture' },
    purpose: {
      en: 'This document explains which risks are insured, and up to what amount.',
      fr: 'Ce document explique quels risques sont assurés, et à quelle hauteur.',
    },
  },
};

/** Content that the operator has imported is left as it is. */
export async function addSampleContent(tx: Transaction): Promise<void> {
  if (await tx.db.selectFrom('content').select('name').limit(1).executeTakeFirst()) return;
  // Loaded only now: later launches do not need the PDF writer.
  const { writeSample } = await import('../sample-documents.ts');
  const site = writeSite({
    company: 'Cimaise',
    email: 'operator@practice.example',
    sample: true,
  });
  await writeSettings(tx, {
    labels: ['MSI 20000', 'AML 30000', 'ISO 27001', 'ISO 37001'],
    licence_number: '0000-0000',
  });
  const folder: Folder = new Map([[SITE_FILE, site]]);
  for (const language of languages) {
    for (const [name, page] of Object.entries(samplePages)) {
      const markdown = `${sampleMark[language]}\n\n${page[language]}\n`;
      folder.set(`${name}.${language}.md`, language === 'fr' ? french(markdown) : markdown);
    }
    for (const name of documentNames) {
      const content = await writeSample(documents[name], language, tx.clock.now());
      folder.set(documentFile(name, language), { extension: 'pdf', content });
    }
  }
  await replaceContent(tx, folder);
}
