import { defineTexts } from '../lib/feature.ts';

export const texts = defineTexts({
  en: {
    mainMenu: 'Main menu',
    rail: 'My account',
    ticker: 'Value of a part, by artist',
    pauseTicker: 'Pause the ticker',
    playTicker: 'Scroll the ticker',
    language: 'Language',
    currency: 'Currency',
    accountCurrency: 'Account currency',
    logIn: 'Log in',
    logOut: 'Log out',
    verifyEmail: 'Verify e-mail',
    back: 'Back',
    held: 'Set aside',
    status: {
      connecting: 'Connecting…',
      online: 'Online',
      offline: 'Offline',
      failed: 'Not connected',
      copy: 'Read-only copy',
      live: 'Live prices',
      stale: 'Prices may be out of date',
      syncing: 'Syncing…',
      synced: 'Last sync: {{time}}',
      playMoney: 'Practice: the money is not real',
      madeUpRate: 'made-up rate',
      rateOf: 'Rate of {{date}}',
      charts: 'Charts: TradingView Lightweight Charts™',
    },
    launch: {
      connecting: 'Opening the marketplace…',
      drawing: 'Painting the practice catalogue…',
      trading: 'Writing the market’s history…',
      once: 'This happens only the first time.',
      failed: 'The marketplace could not be opened',
      offline: 'The marketplace cannot be reached',
    },
    notices: {
      dismiss: 'Dismiss',
      noKeychain: 'This computer has no keychain available, so you will have to log in again next time.',
      outcomes: {
        purchase: {
          done: 'Your purchase was interrupted, but it did go through, once. The parts are yours.',
          void: 'Your purchase was interrupted and did not go through. Nothing was charged.',
        },
        sale: {
          done: 'Your sale was interrupted, but it did go through, once. Your parts were listed.',
          void: 'Your sale was interrupted and did not go through. No parts were listed.',
        },
        bid: {
          done: 'Your bid was interrupted, but it was placed, once. It is in your open orders, or in your history if it filled.',
          void: 'Your bid was interrupted and was not placed. No money was held.',
        },
        change: {
          done: 'The change to your order was interrupted, but it did go through, once.',
          void: 'The change to your order was interrupted and did not go through. The order was left as it was.',
        },
        cancellation: {
          done: 'Your cancellation was interrupted, but it did go through. The order is off the book.',
          void: 'Your cancellation was interrupted and did not go through. The order was left as it was.',
        },
        withdrawal: {
          done: 'Your withdrawal request was interrupted, but it did go through, once. You can follow it under Withdraw.',
          void: 'Your withdrawal request was interrupted and did not go through. The money is still in your wallet.',
        },
        other: {
          done: 'Your last request was interrupted, but it did go through, once.',
          void: 'Your last request was interrupted and did not go through.',
        },
      },
    },
    crash: {
      title: 'This page ran into a problem',
      body: 'Your account and your books are not affected.',
      reload: 'Reload',
    },
  },
  fr: {
    mainMenu: 'Menu principal',
    rail: 'Mon compte',
    ticker: 'Valeur d’une part, par artiste',
    pauseTicker: 'Mettre le bandeau en pause',
    playTicker: 'Faire défiler le bandeau',
    language: 'Langue',
    currency: 'Devise',
    accountCurrency: 'Devise du compte',
    logIn: 'Se connecter',
    verifyEmail: 'Vérifier l’e-mail',
    logOut: 'Se déconnecter',
    back: 'Retour',
    held: 'Réservé',
    status: {
      connecting: 'Connexion…',
      online: 'En ligne',
      offline: 'Hors ligne',
      failed: 'Non connecté',
      copy: 'Copie en lecture seule',
      live: 'Cours en direct',
      stale: 'Les cours ne sont peut-être plus à jour',
      syncing: 'Synchronisation…',
      synced: 'Synchro\u00a0: {{time}}',
      playMoney: 'Entraînement\u00a0: l’argent est fictif',
      madeUpRate: 'taux fictif',
      rateOf: 'Taux du {{date}}',
      charts: 'Graphiques\u00a0: TradingView Lightweight Charts™',
    },
    launch: {
      connecting: 'Ouverture de la place de marché…',
      drawing: 'Création du catalogue d’entraînement…',
      trading: 'Écriture de l’historique du marché…',
      once: 'Cela n’arrive qu’au premier lancement.',
      failed: 'Impossible d’ouvrir la place de marché',
      offline: 'La place de marché est injoignable',
    },
    notices: {
      dismiss: 'Masquer',
      noKeychain:
        'Aucun trousseau n’est disponible sur cet ordinateur\u00a0: il faudra vous reconnecter la prochaine fois.',
      outcomes: {
        purchase: {
          done: 'Votre achat a été interrompu, mais il a bien eu lieu, une seule fois. Les parts sont à vous.',
          void: 'Votre achat a été interrompu et n’a pas eu lieu. Rien n’a été débité.',
        },
        sale: {
          done: 'Votre mise en vente a été interrompue, mais elle a bien eu lieu, une seule fois.',
          void: 'Votre mise en vente a été interrompue et n’a pas eu lieu. Aucune part n’a été mise en vente.',
        },
        bid: {
          done: 'Votre ordre d’achat a été interrompu, mais il a bien été passé, une seule fois. Il figure dans vos ordres en cours, ou dans votre historique s’il est exécuté.',
          void: 'Votre ordre d’achat a été interrompu et n’a pas été passé. Aucun montant n’a été bloqué.',
        },
        change: {
          done: 'La modification de votre ordre a été interrompue, mais elle a bien eu lieu, une seule fois.',
          void: 'La modification de votre ordre a été interrompue et n’a pas eu lieu. L’ordre est resté tel quel.',
        },
        cancellation: {
          done: 'Votre annulation a été interrompue, mais elle a bien eu lieu. L’ordre est retiré du carnet.',
          void: 'Votre annulation a été interrompue et n’a pas eu lieu. L’ordre est resté tel quel.',
        },
        withdrawal: {
          done: 'Votre demande de retrait a été interrompue, mais elle a bien été enregistrée, une seule fois.',
          void: 'Votre demande de retrait a été interrompue et n’a pas été enregistrée. L’argent est resté dans votre porte-monnaie.',
        },
        other: {
          done: 'Votre dernière demande a été interrompue, mais elle a bien abouti, une seule fois.',
          void: 'Votre dernière demande a été interrompue et n’a pas abouti.',
        },
      },
    },
    crash: {
      title: 'Cette page a rencontré un problème',
      body: 'Votre compte et vos données ne sont pas touchés.',
      reload: 'Recharger',
    },
  },
});
