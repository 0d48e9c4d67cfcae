import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    placeholder: 'A painting, an artist, a page or an action',
    painting: 'Painting',
    artist: 'Artist',
    page: 'Page',
    action: 'Action',
    partial: 'Offline: some paintings may be missing',
    showAmounts: 'Show my amounts',
    otherLanguage: 'Switch to French (Français)',
    dark: 'Use the dark theme',
    light: 'Use the light theme',
    system: 'Use the system’s theme',
    sync: 'Sync my books now',
    synced: 'Your books are up to date.',
    logOut: 'Log out',
    shortcutsNote: 'Shortcuts rest while a dialog is open and, apart from the search, while you type.',
  },
  fr: {
    placeholder: 'Un tableau, un artiste, une page ou une action',
    painting: 'Tableau',
    artist: 'Artiste',
    page: 'Page',
    action: 'Action',
    partial: 'Hors ligne : des tableaux peuvent manquer',
    showAmounts: 'Afficher mes montants',
    otherLanguage: 'Passer en anglais (English)',
    dark: 'Utiliser le thème sombre',
    light: 'Utiliser le thème clair',
    system: 'Utiliser le thème du système',
    sync: 'Synchroniser mes comptes',
    synced: 'Vos comptes sont à jour.',
    logOut: 'Se déconnecter',
    shortcutsNote:
      'Les raccourcis sont suspendus dans une boîte de dialogue et, sauf la recherche, pendant la saisie.',
  },
});
