import type { Text } from '#shared/text.ts';
import { GAP } from '../pdf/letters.ts';

/** Certificates that people hold are verified against these words: to change them, see `editions.ts`. */
export const wording = {
  heading: { en: 'Certificate of Co-ownership', fr: 'Certificat de copropriété' },
  practice: {
    en: 'PRACTICE MARKET · NO REAL MONEY, NO REAL OWNERSHIP',
    fr: 'MARCHÉ D’ENTRAÎNEMENT · NI ARGENT NI PROPRIÉTÉ RÉELS',
  },
  retired: {
    en: 'THESE PARTS ARE RETIRED',
    fr: 'CES PARTS SONT ANNULÉES',
  },
  noRight: {
    en: 'The painting was sold or lost, or its sale refunded. This certificate no longer gives any right.',
    fr: 'Le tableau a été vendu ou perdu, ou sa vente remboursée. Ce certificat ne confère plus aucun droit.',
  },
  noPicture: { en: 'No reproduction available', fr: 'Reproduction non disponible' },
  holder: { en: 'ISSUED IN THE NAME OF', fr: 'ÉTABLI AU NOM DE' },
  parts: { en: 'PARTS', fr: 'PARTS' },
  surface: { en: 'SURFACE', fr: 'SURFACE' },
  share: { en: 'SHARE OF THE WORK', fr: 'QUOTE-PART DE L’ŒUVRE' },
  outOf: { en: '{parts} of {total}', fr: '{parts} sur {total}' },
  purchaser: { en: 'PURCHASER', fr: 'ACQUÉREUR' },
  reference: { en: 'REFERENCE', fr: 'RÉFÉRENCE' },
  date: { en: 'DATE (UTC)', fr: 'DATE (UTC)' },
  notice: {
    en: 'This certificate records a purchase; the parts are held in the purchaser’s account. Only the signed statement in the QR code is authoritative. Open “Verify a certificate” in Cimaise to check it, and to learn whether the parts have since been sold.',
    fr: 'Ce certificat constate un achat\u00a0; les parts sont inscrites au compte de l’acquéreur. Seule la déclaration signée du code QR fait foi. Ouvrez «\u00a0Vérifier un certificat\u00a0» dans Cimaise pour la contrôler et savoir si les parts ont été vendues depuis.',
  },
  gaps: {
    en: `${GAP} stands for characters that this typeface cannot print. The signed statement keeps the exact spelling.`,
    fr: `${GAP} remplace des caractères que cette police ne peut pas imprimer. La déclaration signée conserve la graphie exacte.`,
  },
} as const satisfies Record<string, Text>;

/** From the third edition on, a gift's certificate has these in their place. */
export const giftWording = {
  purchaser: { en: 'RECEIVED AS A GIFT BY', fr: 'REÇU EN DON PAR' },
  notice: {
    en: 'This certificate records a gift; the parts are held in the recipient’s account. Only the signed statement in the QR code is authoritative. Open “Verify a certificate” in Cimaise to check it, and to learn whether the parts are still held.',
    fr: 'Ce certificat constate un don\u00a0; les parts sont inscrites au compte du donataire. Seule la déclaration signée du code QR fait foi. Ouvrez «\u00a0Vérifier un certificat\u00a0» dans Cimaise pour la contrôler et savoir si les parts sont toujours détenues.',
  },
} as const satisfies Record<string, Text>;

/** And that of an inheritance has these. */
export const inheritanceWording = {
  purchaser: { en: 'INHERITED BY', fr: 'REÇU EN HÉRITAGE PAR' },
  notice: {
    en: 'This certificate records an inheritance; the parts are held in the heir’s account. Only the signed statement in the QR code is authoritative. Open “Verify a certificate” in Cimaise to check it, and to learn whether the parts are still held.',
    fr: 'Ce certificat constate un héritage\u00a0; les parts sont inscrites au compte de l’héritier. Seule la déclaration signée du code QR fait foi. Ouvrez «\u00a0Vérifier un certificat\u00a0» dans Cimaise pour la contrôler et savoir si les parts sont toujours détenues.',
  },
} as const satisfies Record<string, Text>;
