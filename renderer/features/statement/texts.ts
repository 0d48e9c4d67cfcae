import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Yearly statement',
    year: 'Year',
    save: 'Save as PDF',
    saveWorkbook: 'Save as workbook',
    holding: 'Set apart gains on parts held',
    noSplit: 'do not set any apart',
    flag: 'Flag sales above',
    work: 'Work',
    allWorks: 'All works',
  },
  fr: {
    title: 'Relevé annuel',
    year: 'Année',
    save: 'Enregistrer en PDF',
    saveWorkbook: 'Enregistrer en classeur',
    holding: 'Distinguer les parts détenues',
    noSplit: 'ne pas distinguer',
    flag: 'Signaler les ventes au-delà de',
    work: 'Œuvre',
    allWorks: 'Toutes les œuvres',
  },
});
