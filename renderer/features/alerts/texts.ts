import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Alerts',
    unread: 'Alerts, {{count}} unread',
    unread_one: 'Alerts, {{count}} unread',
    new: 'New',
    markRead: 'Mark all as read',
    clear: 'Clear',
    empty: 'No alerts',
    emptyLead:
      'Your fills, expired orders, dividends and withdrawals will show here, with the alerts that you set on paintings.',
    waiting: 'Waiting',
    remove: 'Remove the alert on {{title}}',
    set: 'Set an alert',
    when: 'Tell me when',
    kinds: {
      above: 'The price rises to',
      below: 'The price falls to',
      opening: 'The primary sale opens',
      sellingOut: '{{percent}}% of the parts are sold',
    },
    threshold: 'Price of a part',
    follows: 'Price to follow',
    followed: { mark: 'The mark', last: 'The last trade' },
    waitsFor: {
      mark: { above: 'The mark rises to', below: 'The mark falls to' },
      last: { above: 'A trade at or above', below: 'A trade at or below' },
    },
    now: {
      mark: 'The mark is now {{price}}: one odd trade does not move it.',
      last: 'The last price is {{price}}: a single trade can fire the alert.',
    },
    keptAndMailed: 'The alert fires once, even while Cimaise is closed. You get an e-mail too.',
    kept: 'The alert fires once, even while Cimaise is closed. E-mails are turned off in Settings.',
    save: 'Set the alert',
    saved: 'Your alert is set.',
    native: 'Show alerts as system notifications',
    mail: 'E-mail me my alerts, fills, expired orders, dividends and withdrawals',
  },
  fr: {
    title: 'Alertes',
    unread: 'Alertes, {{count}} non lues',
    unread_one: 'Alertes, {{count}} non lue',
    new: 'Nouveau',
    markRead: 'Tout marquer comme lu',
    clear: 'Effacer',
    empty: 'Aucune alerte',
    emptyLead:
      'Vos ordres exécutés ou expirés, dividendes et retraits s’afficheront ici, avec les alertes que vous créez sur les tableaux.',
    waiting: 'En attente',
    remove: 'Supprimer l’alerte sur {{title}}',
    set: 'Créer une alerte',
    when: 'Me prévenir quand',
    kinds: {
      above: 'Le prix monte à',
      below: 'Le prix descend à',
      opening: 'La vente primaire commence',
      sellingOut: '{{percent}} % des parts sont vendues',
    },
    threshold: 'Prix d’une part',
    follows: 'Prix à suivre',
    followed: { mark: 'Le cours', last: 'La dernière transaction' },
    waitsFor: {
      mark: { above: 'Le cours monte à', below: 'Le cours descend à' },
      last: { above: 'Une transaction à au moins', below: 'Une transaction à au plus' },
    },
    now: {
      mark: 'Le cours est de {{price}}\u00a0: une transaction isolée ne le déplace pas.',
      last: 'Le dernier prix est de {{price}}\u00a0: une seule transaction peut déclencher l’alerte.',
    },
    keptAndMailed:
      'L’alerte se déclenche une seule fois, même si Cimaise est fermé. Vous recevez aussi un e-mail.',
    kept: 'L’alerte se déclenche une seule fois, même si Cimaise est fermé. Les e-mails sont désactivés dans les réglages.',
    save: 'Créer l’alerte',
    saved: 'Votre alerte est créée.',
    native: 'Afficher les alertes dans les notifications du système',
    mail: 'M’envoyer par e-mail mes alertes, ordres exécutés ou expirés, dividendes et retraits',
  },
});

export const faults = {
  blank: { en: 'Enter a price above zero', fr: 'Saisissez un prix supérieur à zéro' },
  above: {
    en: 'Enter a price above the current {price}',
    fr: 'Saisissez un prix supérieur au prix actuel de {price}',
  },
  below: {
    en: 'Enter a price below the current {price}',
    fr: 'Saisissez un prix inférieur au prix actuel de {price}',
  },
};
