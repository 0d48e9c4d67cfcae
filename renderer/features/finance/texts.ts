import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Finance',
    withdraw: 'Withdraw',
    available: 'Available',
    held: 'set aside',
    noExchange: 'Currency exchange is not offered.',
    transactions: 'Transactions',
    columns: { reference: 'Reference', date: 'Date', account: 'Account', nature: 'Nature', amount: 'Amount' },
    requested: 'requested',
    fromWallet: 'from the wallet',
    empty: {
      title: 'No transactions yet',
      body: 'Deposits, trades, dividends and withdrawals are recorded here.',
    },
  },
  fr: {
    title: 'Finances',
    withdraw: 'Retirer',
    available: 'Disponible',
    held: 'en réserve',
    noExchange: 'Le change de devises n’est pas proposé.',
    transactions: 'Transactions',
    columns: { reference: 'Référence', date: 'Date', account: 'Compte', nature: 'Nature', amount: 'Montant' },
    requested: 'demandés',
    fromWallet: 'sur le porte-monnaie',
    empty: {
      title: 'Aucune transaction pour l’instant',
      body: 'Dépôts, achats, ventes, dividendes et retraits sont consignés ici.',
    },
  },
});
