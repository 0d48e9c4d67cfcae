import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Home',
    eyebrow: 'Paintings in co-ownership',
    headline: 'Own a painting, one square centimetre at a time.',
    lead: 'Each work is divided into parts, nine to the square centimetre. Buy as many as you like, follow their value, and resell them to other collectors.',
    browse: 'See the works on sale',
    gallery: 'Visit the gallery',
    individuals: 'Co-owners',
    countries: 'Countries',
    featured: 'Featured works',
    how: 'How it works',
    steps: {
      choose: { title: 'Choose', body: 'Study the work, its documents and its artist’s auction results.' },
      buy: { title: 'Buy', body: 'Take parts at a fixed price on the primary market, from a single one.' },
      hold: {
        title: 'Hold or resell',
        body: 'Receive any yearly dividend, or resell once the first sale is complete.',
      },
    },
  },
  fr: {
    title: 'Accueil',
    eyebrow: 'Des tableaux en copropriété',
    headline: 'Possédez un tableau, centimètre carré par centimètre carré.',
    lead: 'Chaque œuvre est divisée en parts, neuf par centimètre carré. Achetez-en autant que vous le souhaitez, suivez leur valeur et revendez-les à d’autres collectionneurs.',
    browse: 'Voir les œuvres en vente',
    gallery: 'Visiter la galerie',
    individuals: 'Copropriétaires',
    countries: 'Pays',
    featured: 'Œuvres à la une',
    how: 'Comment ça marche',
    steps: {
      choose: {
        title: 'Choisir',
        body: 'Étudiez l’œuvre, ses documents et les résultats de son artiste aux enchères.',
      },
      buy: {
        title: 'Acheter',
        body: 'Prenez des parts à prix fixe sur le marché primaire, à partir d’une seule.',
      },
      hold: {
        title: 'Garder ou revendre',
        body: 'Touchez l’éventuel dividende annuel, ou revendez une fois la première vente achevée.',
      },
    },
  },
});
