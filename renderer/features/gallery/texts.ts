import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Gallery',
    lead: 'The collection, without its figures. Choose a painting to see it at full size.',
    details: 'See this work',
    empty: {
      title: 'Nothing hangs here yet',
      body: 'Paintings appear in the gallery once they have a picture.',
    },
  },
  fr: {
    title: 'Galerie',
    lead: 'La collection, sans ses chiffres. Choisissez un tableau pour le voir en grand.',
    details: 'Voir cette œuvre',
    empty: {
      title: 'Rien n’est encore accroché',
      body: 'Les tableaux entrent dans la galerie dès qu’ils ont une image.',
    },
  },
});
