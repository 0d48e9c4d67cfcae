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
      above: 'The mark rises to',
      below: 'The mark falls to',
      opening: 'The primary sale opens',
      sellingOut: '{{percent}}% of the parts are sold',
    },
    threshold: 'Price of a part',
    now: 'The mark is now {{price}}: one odd trade does not move it. The alert fires once.',
    save: 'Set the alert',
    saved: 'Your alert is set.',
    native: 'Show alerts as system notifications',
    mail: 'E-mail me my fills, expired orders, dividends and withdrawals',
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
      above: 'Le cours monte à',
      below: 'Le cours descend à',
      opening: 'La vente primaire commence',
      sellingOut: '{{percent}} % des parts sont vendues',
    },
    threshold: 'Prix d’une part',
    now: 'Le cours est de {{price}}\u00a0: une transaction isolée ne le déplace pas. L’alerte se déclenche une seule fois.',
    save: 'Créer l’alerte',
    saved: 'Votre alerte est créée.',
    native: 'Afficher les alertes dans les notifications du système',
    mail: 'M’envoyer par e-mail mes ordres exécutés ou expirés, dividendes et retraits',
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
