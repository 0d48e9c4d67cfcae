import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'My parts',
    evolution: 'Value of my parts',
    hint: 'Choose a title to hide or show its line',
    history: 'History',
  },
  fr: {
    title: 'Mes parts',
    evolution: 'Valeur de mes parts',
    hint: 'Choisissez un titre pour masquer ou afficher sa courbe',
    history: 'Historique',
  },
});
