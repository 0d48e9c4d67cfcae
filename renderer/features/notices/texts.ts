import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Notices',
    lead: 'What the marketplace has written about your works, and to everybody.',
    none: 'No notices',
    noneLead: 'When the marketplace writes to you, you will read it here.',
    noneLately: 'No notice in the last {{count, number}} days.',
    unknown: 'The notices could not be read.',
    everybody: 'To everybody',
    all: 'See all notices',
    older: 'Show older notices',
    work: 'See the work',
    close: 'Close',
  },
  fr: {
    title: 'Avis aux membres',
    lead: 'Ce que la place de marché a écrit sur vos œuvres, et à tous ses membres.',
    none: 'Aucun avis',
    noneLead: 'Quand la place de marché vous écrira, vous le lirez ici.',
    noneLately: 'Aucun avis depuis {{count, number}} jours.',
    unknown: 'Les avis n’ont pas pu être lus.',
    everybody: 'À tous les membres',
    all: 'Voir tous les avis',
    older: 'Afficher les avis plus anciens',
    work: 'Voir l’œuvre',
    close: 'Fermer',
  },
});
