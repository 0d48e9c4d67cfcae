import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Updates',
    installed: 'You have version {{version}}.',
    manual:
      'This copy cannot update itself, since it came from an archive, from npm or from source. Install the new version over it: your sign-in, settings and books are kept.',
    noFeed: 'Automatic updates are off in this build. Ask whoever supplied it for new versions.',
    checking: 'Checking for updates…',
    current: 'Cimaise is up to date. Last check: {{time}}.',
    downloading: 'Downloading version {{version}}… {{percent}}%',
    ready: 'Version {{version}} is ready. It is installed only when you choose to restart.',
    installing: 'Installing version {{version}}…',
    notes: 'What’s new in {{version}}',
    check: 'Check again',
    restart: 'Restart and update',
    later: 'Later',
    close: 'Close',
    status: {
      downloading: 'Update: {{percent}}%',
      ready: 'Update ready',
      installing: 'Updating…',
      failed: 'Update failed',
    },
  },
  fr: {
    title: 'Mises à jour',
    installed: 'Vous avez la version {{version}}.',
    manual:
      'Cet exemplaire ne peut pas se mettre à jour seul, car il provient d’une archive, de npm ou des sources. Installez la nouvelle version à sa place : votre connexion, vos réglages et vos comptes sont conservés.',
    noFeed:
      'Les mises à jour automatiques sont désactivées dans cette édition. Demandez les nouvelles versions à son fournisseur.',
    checking: 'Recherche de mises à jour…',
    current: 'Cimaise est à jour. Dernière vérification : {{time}}.',
    downloading: 'Téléchargement de la version {{version}}… {{percent}} %',
    ready: 'La version {{version}} est prête. Elle ne sera installée que si vous choisissez de redémarrer.',
    installing: 'Installation de la version {{version}}…',
    notes: 'Nouveautés de la version {{version}}',
    check: 'Vérifier à nouveau',
    restart: 'Redémarrer et mettre à jour',
    later: 'Plus tard',
    close: 'Fermer',
    status: {
      downloading: 'Mise à jour : {{percent}} %',
      ready: 'Mise à jour prête',
      installing: 'Mise à jour…',
      failed: 'Mise à jour en échec',
    },
  },
});
