import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Yearly statement',
    year: 'Year',
    save: 'Save as PDF',
    work: 'Work',
    allWorks: 'All works',
  },
  fr: {
    title: 'Relevé annuel',
    year: 'Année',
    save: 'Enregistrer en PDF',
    work: 'Œuvre',
    allWorks: 'Toutes les œuvres',
  },
});
